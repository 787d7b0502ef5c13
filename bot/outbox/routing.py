"""Starting the messages that are owed: by DM or by a mention, now or after quiet hours."""

from dataclasses import replace

from bot.games.game import Game
from bot.games.moment import Moment
from bot.games.news import News
from bot.games.people import People, Person
from bot.games.status import Status
from bot.outbox import claims, corrections
from bot.outbox.audience import QUIET, still_true
from bot.outbox.record import CHANNEL, LeaseOwner, MessageKind, Outbox

LEASE_SECONDS = 30


def dispatch(game: Game, outbox: Outbox, moment: Moment, owner: LeaseOwner) -> None:
    """Start each owed message that may go now, and lease every message that is due."""
    people, now, outbox.held_until = moment.people, moment.now, None
    corrections.note_tap(game, outbox, moment, owner)
    # News goes first, so that a person's newest message is the one with their hand.
    waiting, outbox.news = outbox.news, ()
    for recipient, news in waiting:
        _route_news(game, outbox, people, recipient, news, now)
    for user_id, kind in list(outbox.owed.items()):
        if user_id != CHANNEL:
            _route_notice(game, outbox, people[user_id], kind, now)
    if not game.has_channel:
        outbox.owed.pop(CHANNEL, None)
        outbox.summaries = ()
    elif CHANNEL in outbox.owed and outbox.is_free(CHANNEL):
        _start_table(outbox, moment)
    elif outbox.is_free(CHANNEL):
        _start_channel_news(game, outbox, now)
    corrections.start_due(game, outbox, owner, now)
    for recipient, message in outbox.pending.items():
        if message.due_at <= now or (owner.alone and message.owner not in ("", owner.name)):
            repeated = bool(message.owner or message.failures)
            outbox.pending[recipient] = replace(
                message, owner=owner.name, due_at=now + LEASE_SECONDS, repeated=repeated
            )


def outdated(game: Game, user_id: int, kind: MessageKind) -> bool:
    """Whether the game has moved on so far that a person's notice is no longer true."""
    number = game.find_seat(user_id)
    if kind is MessageKind.END or number is None:
        return number is None
    if game.seats[number].left or game.status.over:
        return True
    if kind is MessageKind.AWAY:
        return not game.seats[number].away
    return not kind.brings_new_cards and not game.is_owed_turn_notice(user_id)


def worth_a_ping(game: Game, user_id: int) -> bool:
    """Whether the table still has news for a person who was owed a mention."""
    kinds = (MessageKind.END,) if game.status.over else (MessageKind.TURN, MessageKind.AWAY)
    is_challenged = game.guests.kept_for(user_id) is not None
    return is_challenged or not all(outdated(game, user_id, kind) for kind in kinds)


def mention(game: Game, outbox: Outbox, user_id: int, kind: MessageKind) -> None:
    """Give a person their notice as a ping on a new table."""
    # The channel pings nobody for a deal but a leader who is not at the table.
    wanted = not kind.brings_new_cards or game.is_owed_turn_notice(user_id)
    if wanted and game.has_channel and user_id not in outbox.mentions:
        outbox.mentions += (user_id,)
        outbox.hurry(CHANNEL)
        outbox.owe_table(repost=True)


def mention_news(game: Game, outbox: Outbox, user_id: int, news: News) -> None:
    """Give a person an item as a ping in the channel, if it is worth ringing their phone for."""
    if game.has_channel and news.kind not in QUIET:
        outbox.owe_news(CHANNEL, replace(news, mentions=(user_id,)))


def turn_is_untold(game: Game, outbox: Outbox) -> bool:
    """Whether the message that tells the person on turn of it has yet to reach Discord."""
    if not (user_id := game.waiting_on) or not game.clock.told:
        return False
    direct, table = outbox.pending.get(user_id), outbox.pending.get(CHANNEL)
    if direct and (direct.kind is MessageKind.TURN or direct.kind.brings_new_cards):
        return True
    is_next_in_line = direct is not None and user_id in outbox.owed
    return is_next_in_line or user_id in (*outbox.mentions, *(table.mentions if table else ()))


def _route_notice(
    game: Game, outbox: Outbox, person: Person, kind: MessageKind, now: float
) -> None:
    if outdated(game, person.id, kind):
        del outbox.owed[person.id]
    elif until := _held_until(game, person, now):
        outbox.hold_until(until)
    elif not person.takes_dms(game.dealt_at):
        del outbox.owed[person.id]
        mention(game, outbox, person.id, kind)
    elif outbox.is_free(person.id):
        corrections.hand_closed(outbox, person.id)
        says = claims.of_hand(game, person.id)
        outbox.start(person.id, outbox.owed.pop(person.id), now, first_said=says)


def _route_news(
    game: Game, outbox: Outbox, people: People, recipient: int, news: News, now: float
) -> None:
    if not any(still_true(game, news, user_id) for user_id in news.mentions or (recipient,)):
        return
    until = None
    if person := people.get(recipient):
        until = _held_until(game, person, now)
        if not until and not person.takes_dms(game.dealt_at or game.opened_at):
            mention_news(game, outbox, person.id, news)
            return
    elif recipient == CHANNEL and not game.has_channel:
        return
    if until:
        outbox.hold_until(until)
    if until or recipient == CHANNEL or not outbox.is_free(recipient):
        outbox.owe_news(recipient, news)
    else:
        says = claims.of_news(game, news, recipient)
        outbox.start(recipient, MessageKind.NEWS, now, news=news, first_said=says)


def _start_channel_news(game: Game, outbox: Outbox, now: float) -> None:
    item = next((item for item in outbox.news if item[0] == CHANNEL), None)
    if item and outbox.blocked_since and now < outbox.table_after:
        outbox.hold_until(outbox.table_after)
    elif item:
        outbox.news = tuple(other for other in outbox.news if other is not item)
        says = claims.of_news(game, item[1], CHANNEL)
        outbox.start(CHANNEL, MessageKind.NEWS, now, news=item[1], first_said=says)


def _start_table(outbox: Outbox, moment: Moment) -> None:
    now = moment.now
    may_wait = outbox.owed[CHANNEL] is MessageKind.EDIT or outbox.blocked_since
    if may_wait and now < outbox.table_after:
        outbox.hold_until(outbox.table_after)
        return
    outbox.table_after = now + moment.table_edit_seconds
    through = outbox.summaries[-1].number if outbox.summaries else 0
    kind = outbox.owed.pop(CHANNEL)
    outbox.start(CHANNEL, kind, now, mentions=outbox.mentions, summaries_through=through)
    outbox.mentions = ()


def _held_until(game: Game, person: Person, now: float) -> float | None:
    """When a person may next be sent anything, if they are on holiday or asleep."""
    holiday = next((seat.holiday for seat in game.seats if seat.user_id == person.id), None)
    back_at = holiday.until if holiday else 0
    # A running match has its own record of a holiday, or else goes on expecting the person.
    if game.status is Status.LOBBY or game.status.over:
        back_at = person.away_until or back_at
    return back_at if now < back_at else _quiet_until(game, person, now)


def _quiet_until(game: Game, person: Person, now: float) -> float | None:
    quiet = person.quiet
    until = quiet.end_after(now) if quiet and game.setup.pace.spans_nights else None
    # If quiet hours were set after the deadline was, and cover it, its warning still goes out.
    if until and game.waiting_on == person.id and game.deadline and until >= game.deadline:
        return None
    return until
