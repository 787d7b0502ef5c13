"""Keeping sent messages true: each person's newest hand, and news that can lapse.

Each is stored with its claims, which are compared with the game after every change. One that
differs is edited. An edit rings no phone, so it doesn't wait for quiet hours or a holiday.
"""

from dataclasses import replace

from bot.games.game import Game
from bot.games.moment import Moment
from bot.games.setup import MINUTE, Pace
from bot.outbox import claims
from bot.outbox.claims import FINAL, UNKNOWN
from bot.outbox.record import Claims, LeaseOwner, MessageKind, Outbox, SentMessage

TOKEN_SECONDS = 15 * MINUTE


def track(outbox: Outbox, sent: SentMessage) -> None:
    """Record what a message says. A hand takes the place of the person's older one."""
    newest = None if sent.news else outbox.newest_hand(sent.recipient)
    others = tuple(other for other in outbox.sent if other.id != sent.id)
    if newest and newest.id > sent.id:
        outbox.sent = others
        return
    others = tuple(other for other in others if other is not newest)
    outbox.sent = others if sent.says == FINAL else (*others, sent)


def hand_opened(
    game: Game, outbox: Outbox, user_id: int, message_id: int, owner: LeaseOwner, now: float
) -> None:
    """Leave a DM to this process's open hand, whose edits cost no rate-limited call."""
    says, until = claims.of_hand(game, user_id), now + TOKEN_SECONDS
    track(outbox, SentMessage(user_id, message_id, says, open_in=owner.name, open_until=until))


def hand_closed(outbox: Outbox, user_id: int, says: Claims = UNKNOWN) -> None:
    """Take a person's newest hand back from the open hand that was keeping it true."""
    if (hand := outbox.newest_hand(user_id)) and hand.open_in:
        track(outbox, SentMessage(user_id, hand.id, says))


def note_tap(game: Game, outbox: Outbox, moment: Moment, owner: LeaseOwner) -> None:
    """Follow a person's one open hand to wherever this change will be answered."""
    if not (user_id := moment.watcher):
        return
    hand_closed(outbox, user_id)
    hand = outbox.newest_hand(user_id)
    if moment.tapped_dm:
        hand_opened(game, outbox, user_id, moment.tapped_dm, owner, moment.now)
    elif hand and hand.says.turn == "" and game.setup.pace is Pace.LIVE:
        # Their turn will soon come and go in the channel. One edit now saves the two for that.
        track(outbox, replace(hand, says=UNKNOWN))


def start_due(game: Game, outbox: Outbox, owner: LeaseOwner, now: float) -> None:
    """Start correcting what is untrue, for each recipient who has no other message on its way."""
    for sent in outbox.sent:
        true = true_claims(game, sent)
        if sent.open_in:
            # Another process's open hand doesn't hear of this change.
            keeps_up = sent.open_in == owner.name or (not owner.alone and sent.says == true)
            if keeps_up and now < sent.open_until and true != FINAL:
                if sent.says != true:
                    track(outbox, replace(sent, says=true))
                outbox.hold_until(sent.open_until)
                continue
            hand_closed(outbox, sent.recipient)
        elif sent.says == true:
            continue
        if sent.recipient not in outbox.pending:
            # Until the edit is known to have arrived, the message could say either thing.
            track(outbox, SentMessage(sent.recipient, sent.id, UNKNOWN, sent.news))
            outbox.start(sent.recipient, MessageKind.CORRECTION, now, corrects=sent.id)


def true_claims(game: Game, sent: SentMessage) -> Claims:
    """What a message of the same form would claim if it were made now."""
    if sent.news:
        return claims.of_news(game, sent.news, sent.recipient)
    return claims.of_hand(game, sent.recipient, brief=sent.says.turn is None)


def edited(outbox: Outbox, message_id: int, says: Claims) -> None:
    """Record a correction. If the message was tapped meanwhile, either edit may have come last."""
    if sent := outbox.find_sent(message_id):
        says = UNKNOWN if sent.open_in else says
        track(outbox, SentMessage(sent.recipient, sent.id, says, sent.news))
