"""A move and the reason for it, in words."""

from typing import assert_never

from bot.games.views import TableView
from bot.render.cards import card_text, suit_text
from bot.render.context import RenderContext
from bot.render.names import seat_name
from engine.coaching import reasons
from engine.moves import DeclareSuit, Draw, Move, PlayCard
from engine.rules import Rules


def move_words(say: RenderContext, move: Move, rules: Rules) -> str:
    """A move, with the same suit icons as the hand."""
    match move:
        case PlayCard(card, suit):
            called = f" → {suit_text(say, suit)}" if suit else ""
            return card_text(say, card, rules) + called
        case DeclareSuit(suit):
            return suit_text(say, suit)
        case Draw():
            return say("Draw")
        case _:
            return say("Pass")


def reason_words(say: RenderContext, table: TableView, reason: reasons.Reason) -> str:
    """A reason, as a sentence that follows the move."""
    match reason:
        case reasons.GoesOut():
            return say("It is your last card, so it wins the round.")
        case reasons.NothingToPlay():
            return say("You have no card that you may play.")
        case reasons.OnlyCard():
            return say("It is the only card that you may play.")
        case reasons.PassesChain(size):
            return say("It passes on the draw chain of {count}.", count=size)
        case reasons.SavesEight():
            return say("It saves your eight for when nothing else fits.")
        case reasons.HoldsUp(_, seat, cards):
            return say.plural(
                "{name} has only {count} card left, and this holds them up.",
                "{name} has only {count} cards left, and this holds them up.",
                cards,
                name=seat_name(say, table.seats[seat]),
            )
        case reasons.LacksSuit(seat, suit, passed):
            facts = {"name": seat_name(say, table.seats[seat]), "suit": suit_text(say, suit)}
            if passed:
                return say("{name} passed on {suit}, so probably has none.", **facts)
            return say("{name} drew on {suit}, so probably has none.", **facts)
        case reasons.ShedsPoints(points, seat, cards):
            return say.plural(
                "{name} has only {count} card left, so shed the card that counts {points}.",
                "{name} has only {count} cards left, so shed the card that counts {points}.",
                cards,
                name=seat_name(say, table.seats[seat]),
                points=points,
            )
        case reasons.KeepsSuit(suit, cards):
            return say.plural(
                "It leaves {suit} to follow, and you hold {count} more card of that suit.",
                "It leaves {suit} to follow, and you hold {count} more cards of that suit.",
                cards,
                suit=suit_text(say, suit),
            )
        case reasons.ScarceSuit(suit, 0):
            return say("Nobody else can hold any {suit}.", suit=suit_text(say, suit))
        case reasons.ScarceSuit(suit, unseen):
            return say.plural(
                "Of the suits you can leave, {suit} has the fewest cards unseen: just {count}.",
                "Of the suits you can leave, {suit} has the fewest cards unseen: {count}.",
                unseen,
                suit=suit_text(say, suit),
            )
        case reasons.DearestCard(points):
            return say.plural(
                "It sheds {count} point, the most that you can without an eight.",
                "It sheds {count} points, the most that you can without an eight.",
                points,
            )
        case reasons.BestInTrials():
            return say("It came out best when I played this round out many times.")
        case _:
            assert_never(reason)
