"""What a player on turn has to do, for the first lines of their hand."""

from bot.render.cards import card_text, rank_word
from bot.render.context import RenderContext
from engine.cards import JOKER
from engine.moves import CALL, DRAW, PASS, PlayCard
from engine.rules import FORGOTTEN_CALL_CARDS
from engine.views import SeatView


def what_to_do(say: RenderContext, view: SeatView) -> str | None:
    """What to do and why, when it isn't simply to play a card."""
    return " ".join(filter(None, (_obstacle(say, view), _next_move(say, view), _call(say, view))))


def green_buttons(say: RenderContext, view: SeatView) -> str | None:
    """What the green buttons do, if they play a wild card."""
    card = next((m.card for m in view.choices if isinstance(m, PlayCard) and m.suit), None)
    if card is None:
        return None
    return say("Green plays {card} and calls a suit.", card=card_text(say, card, view.public.rules))


def must_call_now(view: SeatView) -> bool:
    """Whether playing a card now would be forgetting to call it."""
    return bool(view.playable) and view.call_first(PlayCard(view.playable[0])) == CALL


def _next_move(say: RenderContext, view: SeatView) -> str | None:
    public = view.public
    if public.suit_owed:
        return say("Call a suit for your wild card.")
    if view.in_run:
        rank = rank_word(say, public.top.rank, public.rules)
        return say("Add another {rank}, or tap Done.", rank=rank)
    if public.chain and view.playable:
        return say("You face a draw chain of {count}.", count=public.chain)
    if public.chain:
        return say("Nothing answers the draw chain of {count}.", count=public.chain)
    if public.drew_one:
        return _after_drawing(say, view)
    if _is_stranded(view):
        return say("You have to draw.") if DRAW in view.legal_moves else say("You have to pass.")
    if view.legal_moves == (DRAW,):
        return say("Nothing fits, so draw.")
    if view.legal_moves == (PASS,):
        return say("Nothing fits and the stock is empty, so pass.")
    if public.top == JOKER and not public.suit_called:
        return say("Any card fits on a joker.")
    return None


def _after_drawing(say: RenderContext, view: SeatView) -> str:
    several = view.public.rules.draw_up_to > 1
    if view.playable and several:
        return say("Play the last card you drew, or pass.")
    if view.playable:
        return say("Play the card you drew, or pass.")
    if several:
        return say("Nothing that you drew fits, so pass.")
    return say("The card you drew doesn't fit, so pass.")


def _is_stranded(view: SeatView) -> bool:
    """Whether the player's last card fits, but isn't one that they may go out on."""
    return not (view.playable or view.public.fitting(view.seat).isdisjoint(view.hand))


def _obstacle(say: RenderContext, view: SeatView) -> str | None:
    """The house rule that stops a card which would otherwise fit."""
    public, own = view.public, view.seat_rules
    if view.playable or public.suit_owed or public.drew_one:
        return None
    if _is_stranded(view):
        return say("You can't go out on a card that acts.")
    if public.suit_called and not own.wilds.isdisjoint(view.hand):
        return say("One wild card can't follow another.")
    return None


def _call(say: RenderContext, view: SeatView) -> str | None:
    if not must_call_now(view):
        return None
    return say(
        "Tap “Last card!” before you play, or it costs you {count} cards.",
        count=FORGOTTEN_CALL_CARDS,
    )
