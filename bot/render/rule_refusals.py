"""Why some rules can't be played at a table, in words."""

from bot.locales import translatable
from bot.render.context import RenderContext
from engine import refusals
from engine.refusals import Flaw

_FLAWS = {
    Flaw.NO_PLAIN_CARD: translatable(
        "That would leave no plain card to turn up at the deal. Make another card plain first."
    ),
    Flaw.NOTHING_TO_CANCEL: translatable(
        "A card can cancel only a draw chain of its own rank. That takes chaining, and another "
        "card of its rank that makes the next player draw."
    ),
    Flaw.NOTHING_COUNTS: translatable("No card would count anything, so the match couldn't end."),
    Flaw.COUNTDOWN_TARGET: translatable(
        "Countdown has no target: it ends when someone has won eight rounds. A number of `rounds` "
        "makes it shorter."
    ),
    Flaw.COUNTDOWN_HAND_SIZE: translatable(
        "In Countdown each player's number is the size of their hand, so that can't be set."
    ),
    Flaw.COUNTDOWN_DECK: translatable(
        "Countdown needs all 52 cards, since the twos to sixes take their turn at being wild."
    ),
    Flaw.COUNTDOWN_SCORING: translatable(
        "Countdown counts the rounds won, so the lowest total can't win it."
    ),
    Flaw.COUNTDOWN_STARTER: translatable(
        "Countdown needs a plain card above eight to turn up at the deal. Make one plain first."
    ),
}


def explain_rules(say: RenderContext, refusal: refusals.Refusal) -> str:
    """The reply to one of the engine's refusals of a table."""
    match refusal:
        case refusals.UnworkableRules(flaw):
            return say(_FLAWS[flaw])
        case refusals.ChainNeedsActions():
            return say(
                "Chaining needs a card that makes the next player draw. Give a card that effect, "
                "or turn off `chaining` so that nothing passes it on."
            )
        case refusals.TooFewPlayers():
            return say(
                "It takes two to play. Wait for someone to join, or press **More** and then "
                "**Add computer**."
            )
        case refusals.TooManyPlayers(most):
            return say("A table seats at most {count}.", count=most)
        case refusals.DeckTooSmall(players, hand_size, cards):
            return say(
                "{players} hands of {size} would leave none of the {cards} cards to turn up. "
                "It takes a smaller `hand_size`, or fewer players.",
                players=players,
                size=hand_size,
                cards=cards,
            )
    raise TypeError(f"No words for {type(refusal).__name__}")
