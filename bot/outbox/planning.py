"""The one place that decides, from what happened in a game, who is owed what."""

from dataclasses import fields, replace
from operator import attrgetter

from bot.games import events
from bot.games.game import Game
from bot.games.moment import Moment
from bot.games.news import News, NewsKind
from bot.games.setup import MINUTE
from bot.games.status import Ending, Status
from bot.games.verdicts import verdicts
from bot.outbox.audience import audience
from bot.outbox.record import CHANNEL, MessageKind, Outbox

BURIED_SECONDS = 10 * MINUTE
"""A table this old has probably scrolled out of sight."""
WORTH_SHOWING_SECONDS = 30
"""A deadline that moves by less is not worth an edit."""

# Of these, the table shows only whose turn it is and when that ends.
_NOT_ON_THE_TABLE = ("clock", "downtime", "log", "authors", "seen_round", "moved_at")
_on_the_table = attrgetter(*(f.name for f in fields(Game) if f.name not in _NOT_ON_THE_TABLE))


def plan(before: Game, game: Game, outbox: Outbox, moment: Moment) -> None:
    """Add to the outbox all that is owed for one change of a game."""
    if game.place.is_private:
        _plan_private(game, outbox, moment)
        return
    for event in game.events:
        _plan_for(event, game, outbox, moment)
    if table_differs(before, game):
        outbox.owe_table()
        outbox.watched = bool(moment.actor or moment.at_table)
    elif moment.watcher and before.clock != game.clock:
        outbox.watched = True


def _plan_private(game: Game, outbox: Outbox, moment: Moment) -> None:
    """A private game sends only where its table went, and a result that nobody was there to see."""
    for event in game.events:
        match event:
            case events.WentPrivate(user_id):
                outbox.owed, outbox.mentions, outbox.summaries = {}, (), ()
                outbox.news = tuple(item for item in outbox.news if item[0] == CHANNEL)
                outbox.owe_table()
                outbox.owe_news(user_id, News(NewsKind.WENT_PRIVATE, user_id))
            case events.Reported(news) if news.mentions:
                outbox.owe_news(CHANNEL, news)
            case events.GameEnded() if game.traits.recorded and not moment.actor:
                for user_id in _losers(game) if game.ending is Ending.ABANDONED else ():
                    outbox.owe(user_id, MessageKind.END)
            case events.PersonForgotten(user_id):
                _forget(outbox, user_id)
                outbox.lasting_hand = None


def _plan_for(event: events.Event, game: Game, outbox: Outbox, moment: Moment) -> None:
    match event:
        case events.TableOpened():
            outbox.owe_table()
            if (offer := game.guests.offer) and offer.is_challenge:
                outbox.mentions += tuple(game.offered_ids)
        case events.TableRequested():
            outbox.owe_table(repost=True)
        case events.MovedInChannel():
            if outbox.table_id and moment.now - outbox.posted_at > BURIED_SECONDS:
                outbox.owe_table(repost=True)
        case events.RoundScored(recap):
            outbox.summaries += (recap,)
        case events.RoundDealt():
            outbox.owe_table(repost=True)
            _plan_deal(game, outbox, moment)
        case events.ClockSetBack(seconds):
            outbox.set_back(seconds)
        case events.TurnWaiting(user_id):
            outbox.owe(user_id, MessageKind.TURN)
        case events.TimeRunningOut(user_id):
            outbox.owe(user_id, MessageKind.REMINDER)
        case events.WentAway(user_id):
            outbox.owe(user_id, MessageKind.AWAY)
        case events.GameEnded():
            outbox.owed, outbox.mentions = {}, ()
            # Nobody wants to hear that a game lapsed or slept until it closed, but for a loss.
            fizzled = game.ending in (Ending.LAPSED, Ending.ABANDONED)
            for user_id in (*(() if fizzled else game.staying_ids), *_losers(game)):
                outbox.owe(user_id, MessageKind.END)
        case events.Reported(news):
            for recipient in [CHANNEL] if news.mentions else audience(game, news, moment.actor):
                outbox.owe_news(recipient, news)
        case events.PersonForgotten(user_id):
            _forget(outbox, user_id)


def _losers(game: Game) -> list[int]:
    """The people for whom an ended game is a loss, including those who left it."""
    seats = (game.seats[verdict.seat] for verdict in verdicts(game) if verdict.lost)
    return [seat.user_id for seat in seats if seat.user_id]


def _plan_deal(game: Game, outbox: Outbox, moment: Moment) -> None:
    if moment.actor and not game.recaps:
        outbox.dealer_seat = game.find_seat(moment.actor)
    for seat in game.seats:
        # After the first DM, an open hand brings its owner each new hand by itself.
        is_watching = seat.user_id in moment.at_table and outbox.newest_hand(seat.user_id or 0)
        if seat.user_id and seat.present and not (game.recaps and is_watching):
            outbox.owe(seat.user_id, MessageKind.DEAL)


def table_differs(before: Game, game: Game) -> bool:
    """Whether the table is worth an edit. A move within a turn, such as a draw, is not."""
    if before.clock.turn != game.clock.turn or differs_beyond_moves(before, game):
        return True
    if game.status is Status.ASLEEP:
        return False
    was, now = (clock.deadline or clock.alarm_at for clock in (before.clock, game.clock))
    return abs(now - was) >= WORTH_SHOWING_SECONDS


def differs_beyond_moves(before: Game, game: Game) -> bool:
    """Whether anything has changed but the moves of the round and the clock."""
    return bool(_on_the_table(before) != _on_the_table(game))


def _forget(outbox: Outbox, user_id: int) -> None:
    def others(user_ids: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(other for other in user_ids if other != user_id)

    def names_them(news: News | None) -> bool:
        return news is not None and user_id in (news.about, *news.mentions)

    def without_them(news: News | None) -> News | None:
        if news and news.about == user_id:
            news = replace(news, about=None, name="")
        return news and replace(news, mentions=others(news.mentions))

    outbox.sent = tuple(
        replace(sent, news=without_them(sent.news))
        for sent in outbox.sent
        if sent.recipient != user_id
    )
    outbox.owed.pop(user_id, None)
    outbox.news = tuple(
        (to, news) for to, news in outbox.news if to != user_id and not names_them(news)
    )
    outbox.mentions = others(outbox.mentions)
    outbox.pending = {
        recipient: replace(message, mentions=others(message.mentions))
        for recipient, message in outbox.pending.items()
        if recipient != user_id and not names_them(message.news)
    }
