"""Why a move was refused, and then what the player can do, read from their legal moves."""

from dataclasses import dataclass

from bot.games import refusals as table
from bot.locales import translatable
from bot.render.cards import EFFECT_NAMES, card_text, kinds_of, rank_text, rank_word, suit_text
from bot.render.context import RenderContext
from bot.render.names import quoted
from bot.render.position import chain_answers
from bot.render.turn_advice import must_call_now
from engine import refusals as game
from engine.cards import JOKER, RANK_CARDS, Rank
from engine.effects import Effect
from engine.moves import DRAW, PASS
from engine.rules import Rules
from engine.views import SeatView

MOST_KINDS = 3
"""With more kinds of wild card than this, a refusal doesn't list them."""
_CAUSES: dict[type[game.Refusal], str] = {
    table.DrawOrPlay: translatable("To draw, use `/crazy8 draw`. To play a card, name it in full."),
    game.AlreadyDrew: translatable("You have drawn your card."),
    game.SuitOwed: translatable("Your wild card needs a suit first."),
    game.NoSuitOwed: translatable("No wild card is waiting for a suit."),
    game.MustPlay: translatable("You have a card that fits."),
    game.MustDraw: translatable("You can't pass while there are cards to draw."),
    game.NothingToDraw: translatable("There is nothing left to draw."),
    game.WildOnWild: translatable("One wild card can't follow another."),
    game.MustFinishPlain: translatable("You can't go out on a card that acts."),
    game.NoCallRule: translatable("Nobody has to call their last card at this table."),
    game.AlreadyCalled: translatable("You have called your last card."),
    game.CallTooEarly: translatable("Call in the turn in which you go down to one card."),
}
_NONE_HELD = {
    Rank.ACE: translatable("You hold no ace."),
    Rank.JACK: translatable("You hold no jack."),
    Rank.QUEEN: translatable("You hold no queen."),
    Rank.KING: translatable("You hold no king."),
    Rank.JOKER: translatable("You hold no joker."),
}


@dataclass
class EffectNotHeld(game.Refusal):
    """The text names only what a card does, and the hand has no card that does it."""

    effect: Effect


def explain_move(say: RenderContext, reason: game.Refusal, view: SeatView) -> str | None:
    """The reply to a refused move, or None if the reason is not about the cards."""
    cause = _cause(say, reason, view)
    return cause and f"{cause} {_call_first(say, view)}{_advice(say, view)}".strip()


def _call_first(say: RenderContext, view: SeatView) -> str:
    if not must_call_now(view):
        return ""
    return say("Before you play, call your last card with `/crazy8 play card:call`.") + " "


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
        case game.OnlyDrawnCard():
            return _only_drawn_card(say, rules)
        case game.ChainPending():
            return _chain_pending(say, view)
        case game.RunPending(rank):
            return say(
                "You may only add another plain {rank}, or stop.", rank=rank_word(say, rank, rules)
            )
        case EffectNotHeld(effect):
            return say(
                "You hold no card with the effect {effect}.", effect=say(EFFECT_NAMES[effect])
            )
        case game.CardNotHeld(card) if card == JOKER:
            return _none_held(say, card.rank, rules)
        case game.CardNotHeld(card):
            return say("You don't hold {card}.", card=card_text(say, card, rules))
        case table.RankNotHeld(rank):
            return _none_held(say, rank, rules)
        case game.OnlyWildsDeclare(card):
            return say(
                "Only a wild card calls a suit, so play {card} without one.",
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
        return say("{card} doesn't fit.", card=card) + " " + _only_drawn_card(say, rules)
    own, called = view.seat_rules, view.public.suit_called
    wilds = kinds_of(say, own.wilds - {JOKER} if rules.wild_on_wild or not called else (), rules)
    fitting = [suit]
    if not called and not RANK_CARDS[reason.top.rank] <= own.wilds:
        fitting += kinds_of(say, RANK_CARDS[reason.top.rank], rules)
    fitting += wilds if len(wilds) <= MOST_KINDS else [say("any wild card")]
    fitting += kinds_of(say, own.jokers, rules)
    return say("{card} doesn't fit. It takes {cards}.", card=card, cards=say.one_of(fitting))


def _only_drawn_card(say: RenderContext, rules: Rules) -> str:
    if rules.draw_up_to > 1:
        return say("After drawing you may play only the last card you drew.")
    return say("After drawing you may play only the card you drew.")


def _chain_pending(say: RenderContext, view: SeatView) -> str:
    chain = view.public.chain
    if view.playable:
        said = [say("You face a draw chain of {count}.", count=chain), chain_answers(say, view)]
    else:
        said = [say("Nothing answers the draw chain of {count}.", count=chain)]
    if not view.seat_rules.wilds.isdisjoint(view.hand):
        said.append(say("Wild cards don't answer it."))
    return " ".join(said)


def _none_held(say: RenderContext, rank: Rank, rules: Rules) -> str:
    printed = rank_text(say, rank, rules)
    if rank in _NONE_HELD and rank not in rules.printed:
        return say(_NONE_HELD[rank])
    return say("You hold no {rank}.", rank=printed)
