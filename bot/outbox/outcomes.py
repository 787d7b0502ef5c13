"""Recording how the sending of a message went."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.games.game import Game
from bot.games.setup import DAY
from bot.outbox import claims, corrections, routing
from bot.outbox.record import CHANNEL, Claims, MessageKind, Outbox, PendingMessage, SentMessage

FIRST_RETRY_SECONDS = 0.5
LONGEST_RETRY_SECONDS = 45
LONGEST_BLOCK_SECONDS = 14 * DAY
"""After this, mentions that can't be posted are dropped, and the clock runs again."""
RETRIES = 8
"""For a DM, and for finding out whether a table was posted. Together they take about a minute."""

CORRECTION_RETRIES = 100
"""Nothing can take a correction's place, so it is tried for about an hour."""

Outcome = Callable[[Game, Outbox], object]
"""A change to an outbox, and perhaps to its game, that delivery wants committed."""


@dataclass(frozen=True)
class ChannelState:
    """What the channel holds after an attempt to show the table."""

    table_id: int | None
    missing_permissions: tuple[str, ...]
    old_table_id: int | None = None
    needs_repost: bool = False
    """The table can't be edited, or someone deleted the new one before its id was known."""
    unposted: tuple[int, ...] = ()
    """The people who could not be mentioned, because the bot may not post."""
    owes_ending: bool = False
    """The channel can't be shown that the game is over, and no later move will try again."""


def finish(outbox: Outbox, recipient: int, message: PendingMessage) -> bool:
    """Take a message out of the outbox. False if another process has already done so."""
    if not _still_pending(outbox, recipient, message):
        return False
    del outbox.pending[recipient]
    return True


def finish_sent(
    outbox: Outbox, recipient: int, message: PendingMessage, message_id: int, says: Claims
) -> None:
    """Record a new hand or item of news, which is kept true from now on."""
    if message.repeated and says != message.first_said:
        says = claims.UNKNOWN
    if finish(outbox, recipient, message):
        corrections.track(outbox, SentMessage(recipient, message_id, says, message.news))
        if recipient == CHANNEL and not outbox.mentions:
            outbox.blocked_since = None


def finish_table(outbox: Outbox, message: PendingMessage, state: ChannelState, now: float) -> None:
    """Record what the channel now holds."""
    if not finish(outbox, CHANNEL, message):
        return
    if state.table_id != outbox.table_id:
        outbox.posted_at = now
    # One that a hidden channel has kept waits for the next update, so an idle game costs nothing.
    left_a_table = state.old_table_id not in (None, outbox.old_table_id)
    outbox.table_id, outbox.old_table_id = state.table_id, state.old_table_id
    outbox.missing_permissions = state.missing_permissions
    outbox.summaries = tuple(r for r in outbox.summaries if r.number > message.summaries_through)
    _post_later(outbox, state.unposted, now, in_any_case=state.owes_ending)
    if left_a_table or state.needs_repost:
        outbox.owe_table(repost=state.needs_repost)


def finish_news(outbox: Outbox, message: PendingMessage, now: float, *, posted: bool) -> None:
    """Record an item that was for the channel. It stays owed while the bot may not post."""
    if not finish(outbox, CHANNEL, message):
        return
    if message.news and not posted and _still_worth_trying(outbox, now):
        outbox.owe_news(CHANNEL, message.news)
        outbox.table_after = now + LONGEST_RETRY_SECONDS
    elif not outbox.mentions:
        outbox.blocked_since = None


def retry(game: Game, outbox: Outbox, recipient: int, message: PendingMessage, now: float) -> None:
    """Put a message off, for longer with each failure and with jitter."""
    if not _still_pending(outbox, recipient, message):
        return
    stored = outbox.pending[recipient]
    if message.corrects:
        tries_again = stored.failures < CORRECTION_RETRIES
    elif recipient == CHANNEL:
        tries_again = _still_worth_trying(outbox, now)
    else:
        tries_again = stored.failures < RETRIES
    if not tries_again:
        give_up(game, outbox, recipient, message, now)
        return
    wait = min(FIRST_RETRY_SECONDS * 2 ** min(stored.failures, 10), LONGEST_RETRY_SECONDS)
    outbox.pending[recipient] = replace(
        stored, owner="", due_at=now + wait * random.uniform(0.5, 1), failures=stored.failures + 1
    )


def renew_lease(outbox: Outbox, recipient: int, message: PendingMessage, now: float) -> None:
    """Give a message that had to wait a whole lease again, if its last one still holds."""
    if outbox.pending.get(recipient) == message and now < message.due_at:
        outbox.pending[recipient] = replace(message, due_at=now + routing.LEASE_SECONDS)


def supersede(outbox: Outbox, user_id: int, message: PendingMessage) -> None:
    """Drop an unsent notice in favour of a newer one, so that no turn is announced twice."""
    newer = outbox.owed.get(user_id, MessageKind.TURN)
    dropped = finish(outbox, user_id, message)
    if dropped and message.kind.brings_new_cards and newer is MessageKind.TURN:
        outbox.owed[user_id] = message.kind


def give_up(
    game: Game, outbox: Outbox, recipient: int, message: PendingMessage, now: float
) -> None:
    """Drop a message that can't be sent. Whoever it was to tell is mentioned on a later table."""
    if not finish(outbox, recipient, message):
        return
    if message.corrects:
        corrections.edited(outbox, message.corrects, claims.FINAL)
    elif recipient == CHANNEL:
        untold = tuple(user for user in message.mentions if routing.worth_a_ping(game, user))
        _post_later(outbox, untold, now)
    elif message.news:
        routing.mention_news(game, outbox, recipient, message.news)
    elif not routing.outdated(game, recipient, message.kind):
        routing.mention(game, outbox, recipient, message.kind)


def not_open(game: Game, outbox: Outbox, user_id: int, message: PendingMessage, now: float) -> None:
    """Mention a person whose DM can't be opened yet. A hand that needs no move waits for the DM."""
    can_wait = message.kind.brings_new_cards and not game.is_owed_turn_notice(user_id)
    (retry if can_wait or message.corrects else give_up)(game, outbox, user_id, message, now)


def _post_later(
    outbox: Outbox, untold: tuple[int, ...], now: float, *, in_any_case: bool = False
) -> None:
    if (untold or in_any_case) and _still_worth_trying(outbox, now):
        outbox.mentions = tuple(dict.fromkeys(untold + outbox.mentions))
        outbox.table_after = now + LONGEST_RETRY_SECONDS
        outbox.owe_table(repost=True)
    else:
        outbox.blocked_since = None


def _still_worth_trying(outbox: Outbox, now: float) -> bool:
    """Note that the channel is blocked. False once that has lasted `LONGEST_BLOCK_SECONDS`."""
    outbox.blocked_since = outbox.blocked_since or now
    return now - outbox.blocked_since < LONGEST_BLOCK_SECONDS


def _still_pending(outbox: Outbox, recipient: int, message: PendingMessage) -> bool:
    stored = outbox.pending.get(recipient)
    return stored is not None and (stored.kind, stored.number) == (message.kind, message.number)
