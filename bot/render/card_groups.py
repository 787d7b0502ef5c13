"""Several cards at once in words: "Jacks", "J♥ and J♦", "Sevens and Kings"."""

from collections.abc import Iterable

from bot.locales import translatable
from bot.render.cards import rank_text, sign
from bot.render.context import RenderContext
from engine.cards import JOKER, RANK_CARDS, Card, Rank
from engine.effects import GROUPS, group_names
from engine.rules import Rules

_PLURALS = {
    Rank.ACE: translatable("Aces"),
    Rank.TWO: translatable("Twos"),
    Rank.THREE: translatable("Threes"),
    Rank.FOUR: translatable("Fours"),
    Rank.FIVE: translatable("Fives"),
    Rank.SIX: translatable("Sixes"),
    Rank.SEVEN: translatable("Sevens"),
    Rank.EIGHT: translatable("Eights"),
    Rank.NINE: translatable("Nines"),
    Rank.TEN: translatable("Tens"),
    Rank.JACK: translatable("Jacks"),
    Rank.QUEEN: translatable("Queens"),
    Rank.KING: translatable("Kings"),
    Rank.JOKER: translatable("Jokers"),
}


def rank_name(say: RenderContext, rank: Rank, rules: Rules, *, by_face: bool = True) -> str:
    """All the cards of a rank. With `by_face`, a printed action card goes by what it shows."""
    printed = by_face and rank in rules.printed
    return rank_text(say, rank, rules) if printed else say(_PLURALS[rank])


def cards_name(
    say: RenderContext, cards: Iterable[Card], rules: Rules, *, by_face: bool = True
) -> str:
    """Some cards, with each whole rank named as one."""
    names = []
    for group in (GROUPS[name] for name in group_names(cards)):
        if JOKER in group or group in RANK_CARDS.values():
            names.append(rank_name(say, min(group).rank, rules, by_face=by_face))
        else:
            names += [card.rank.letter + sign(card.suit) for card in sorted(group)]
    return say.all_of(names)


def how_many(cards: Iterable[Card]) -> int:
    """The count that a sentence about these cards agrees with. Jokers come in pairs."""
    return sum(1 + (card == JOKER) for card in cards)
