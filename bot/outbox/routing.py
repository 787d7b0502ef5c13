"""Starting the messages that are owed: by DM or by a mention, now or after quiet hours."""

from dataclasses import dataclass, replace

from bot.games.game import Game
from bot.games.moment import Moment
from bot.games.news import News
from bot.games.people import People, Person
from bot.outbox.audience import still_true
from bot.outbox.record import CHANNEL, MessageKind, Outbox

LEASE_SECONDS = 30


@dataclass(frozen=True)
class LeaseOwner:
    """This process, as the sender of the messages that it leases."""

    name: str
    alone: bool
    """No other process shares the database, so a lease in any other name is from a dead one."""


def dispatch(game: Game, outbox: Outbox, moment: Moment, owner: LeaseOwner) -> None:
    """Start each owed message that may go now, and lease every message that is due."""
    people, now, outbox.held_until = moment.people, moment.now, None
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
    elif CHANNEL in outbox.owed and CHANNEL not in outbox.pending:
        _start_table(outbox, moment)
    elif CHANNEL not in outbox.pending:
        _start_channel_news(outbox, now)
    for recipient, message in outbox.pending.items():
        if message.due_at <= now or (owner.alone and message.owner not in ("", owner.name)):
            repeated = bool(message.owner or message.failures)
            outbox.pending[recipient] = replace(
                message, owner=owner.name, due_at=now + LEASE_SECONDS, repeated=repeated
            )


def outdated(game: Game, user_id: int, kind: MessageKind) -> bool:
    """Whether the game has moved on so far that a person's notice is no longer true."""
    number = game.find_seat(user_id)
    if number is None or game.seats[number].left:
        return True
    if kind is MessageKind.END or game.status.over:
        return kind is not MessageKind.END
    if kind is MessageKind.AWAY:
        return not game.seats[number].away
    return not kind.brings_new_cards and not game.is_owed_turn_notice(user_id)


def worth_a_ping(game: Game, user_id: int) -> bool:
    """Whether the table still has news for a person who was owed a mention."""
    kinds = (MessageKind.TURN, MessageKind.AWAY, MessageKind.END)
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


def turn_is_untold(game: Game, outbox: Outbox) -> bool:
    """Whether the message that tells the person on turn of it has yet to reach Discord."""
    if not (user_id := game.waiting_on) or not game.clock.told:
        return False
    direct, table = outbox.pending.get(user_id), outbox.pending.get(CHANNEL)
    if direct and (direct.kind is MessageKind.TURN or direct.kind.brings_new_cards):
        return True
    is_next_in_line = direct is not None and user_id in outbox.owed
    return is_next_in_line or user_id in (*outbox.mentions, *(table.mentions if table else ()))


turn_notice_is_failing = turn_is_untold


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
    elif person.id not in outbox.pending:
        outbox.start(person.id, outbox.owed.pop(person.id), now)


def _route_news(
    game: Game, outbox: Outbox, people: People, recipient: int, news: News, now: float
) -> None:
    if not any(still_true(game, news, user_id) for user_id in news.mentions or (recipient,)):
        return
    until = None
    if person := people.get(recipient):
        until = _held_until(game, person, now)
        if not until and not person.takes_dms(game.dealt_at or game.opened_at):
            recipient, news = CHANNEL, replace(news, mentions=(person.id,))
    if recipient == CHANNEL and not game.has_channel:
        return
    if until:
        outbox.hold_until(until)
    if until or recipient in outbox.pending or recipient == CHANNEL:
        outbox.owe_news(recipient, news)
    else:
        outbox.start(recipient, MessageKind.NEWS, now, news=news)


def _start_channel_news(outbox: Outbox, now: float) -> None:
    item = next((item for item in outbox.news if item[0] == CHANNEL), None)
    if item and outbox.blocked_since and now < outbox.table_after:
        outbox.hold_until(outbox.table_after)
    elif item:
        outbox.news = tuple(other for other in outbox.news if other is not item)
        outbox.start(CHANNEL, MessageKind.NEWS, now, news=item[1])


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
    return holiday.until if holiday and now < holiday.until else _quiet_until(game, person, now)


def _quiet_until(game: Game, person: Person, now: float) -> float | None:
    quiet = person.quiet
    until = quiet.end_after(now) if quiet and game.setup.pace.spans_nights else None
    # If quiet hours were set after the deadline was, and cover it, its warning still goes out.
    if until and game.waiting_on == person.id and game.deadline and until >= game.deadline:
        return None
    return until
