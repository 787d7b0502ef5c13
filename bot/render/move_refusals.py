"""Why a move was refused, and then what the player can do, read from their legal moves."""

from bot.games import refusals as table
from bot.locales import translatable
from bot.render.cards import card_text, rank_text, suit_text
from bot.render.context import RenderContext
from bot.render.names import quoted
from bot.render.position import chain_answers
from engine import refusals as game
from engine.cards import EIGHTS, Rank
from engine.moves import DRAW, PASS
from engine.rules import Rules
from engine.views import SeatView

_CAUSES: dict[type[game.Refusal], str] = {
    game.OnlyDrawnCard: translatable("After drawing you may play only the card you drew."),
    game.AlreadyDrew: translatable("You have drawn your card."),
    game.SuitOwed: translatable("Your eight needs a suit first."),
    game.NoSuitOwed: translatable("No eight is waiting for a suit."),
    game.MustPlay: translatable("You have a card that fits."),
    game.MustDraw: translatable("You can't pass while there are cards to draw."),
    game.NothingToDraw: translatable("There is nothing left to draw."),
}
_NONE_HELD = {
    Rank.ACE: translatable("You hold no ace."),
    Rank.JACK: translatable("You hold no jack."),
    Rank.QUEEN: translatable("You hold no queen."),
    Rank.KING: translatable("You hold no king."),
}


def explain_move(say: RenderContext, reason: game.Refusal, view: SeatView) -> str | None:
    """The reply to a refused move, or None if the reason is not about the cards."""
    cause = _cause(say, reason, view)
    return cause and f"{cause} {_advice(say, view)}".strip()


def _advice(say: RenderContext, view: SeatView) -> str:
    may_draw, may_pass = DRAW in view.legal_moves, PASS in view.legal_moves
    if view.playable:
        cards = say.one_of([card_text(say, card, view.public.rules) for card in view.playable])
        if may_draw:
            return say("You can play {cards}, or use `/crazy8 draw`.", cards=cards)
        if may_pass:
            return say("You can play {cards}, or use `/crazy8 pass`.", cards=cards)
        return say("You can play {cards}.", cards=cards)
    if may_draw:
        return say("You have no card to play, so use `/crazy8 draw`.")
    if may_pass:
        return say("You have no card to play, so use `/crazy8 pass`.")
    return say("Tap a suit, or use `/crazy8 declare-suit`.") if view.legal_moves else ""


def _cause(say: RenderContext, reason: game.Refusal, view: SeatView) -> str | None:
    if message := _CAUSES.get(type(reason)):
        return say(message)
    rules = view.public.rules
    match reason:
        case game.CardDoesNotFit():
            return _does_not_fit(say, reason, view)
        case game.ChainPending():
            facing = say("You face a draw chain of {count}.", count=view.public.chain)
            return " ".join(
                (facing, chain_answers(say, view.public), say("Eights don't answer it."))
            )
        case game.CardNotHeld(card):
            return say("You don't hold {card}.", card=card_text(say, card, rules))
        case table.RankNotHeld(rank):
            return _none_held(say, rank, rules)
        case game.OnlyEightsDeclare(card):
            return say(
                "Only an eight calls a suit, so leave out `suit` for {card}.",
                card=card_text(say, card, rules),
            )
        case table.UnknownCard(text):
            return say(
                "I can't read “{text}” as a card. Cards are written like `QH` or `10 spades`.",
                text=quoted(text),
            )
        case table.AmbiguousCard(text, cards):
            return say(
                "“{text}” could mean {cards}. Which one?",
                text=quoted(text),
                cards=say.one_of([card_text(say, card, rules) for card in cards]),
            )
    return None


def _does_not_fit(say: RenderContext, reason: game.CardDoesNotFit, view: SeatView) -> str:
    rules = view.public.rules
    card, suit = card_text(say, reason.card, rules), suit_text(say, reason.suit)
    if view.public.drew_one:
        return say("{card} doesn't fit.", card=card) + " " + say(_CAUSES[game.OnlyDrawnCard])
    if reason.top in EIGHTS:
        return say("{card} doesn't fit. It takes {suit} or another eight.", card=card, suit=suit)
    return say(
        "{card} doesn't fit. It takes {suit}, another {rank} or an eight.",
        card=card,
        suit=suit,
        rank=rank_text(say, reason.top.rank, rules),
    )


def _none_held(say: RenderContext, rank: Rank, rules: Rules) -> str:
    printed = rank_text(say, rank, rules)
    if printed == rank.letter and rank in _NONE_HELD:
        return say(_NONE_HELD[rank])
    return say("You hold no {rank}.", rank=printed)
