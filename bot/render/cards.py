"""Cards, suits and moves in words and signs.

A card is written with its suit's plain sign, which stays on the same line as its rank. A line can
always break beside an emoji, so `with_icons` brings those in only where it is too short to wrap.
"""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import groupby

from bot.locales import translatable
from bot.render.context import RenderContext
from bot.render.widths import PANEL_WIDTH, text_width
from engine.cards import JOKER, RANK_CARDS, Card, Rank, Suit
from engine.effects import Effect
from engine.moves import DRAW, PASS, Call, DeclareSuit, Draw, Move, PlayCard
from engine.rules import Rules

MOST_MOVES = 40
SIGNS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.CLUBS: "♣", Suit.DIAMONDS: "♦"}
AS_TEXT = "\ufe0e"
"""After a suit's sign, this asks for the text's colour. The black emoji vanish on a dark theme."""
JOKER_ICON = "🃏"
_ICON_GROWTH = 7
"""How many pixels wider than a sign an icon is."""
_LETTERS = {rank: rank.letter for rank in Rank}
SUIT_NAMES = {
    Suit.SPADES: translatable("Spades"),
    Suit.HEARTS: translatable("Hearts"),
    Suit.CLUBS: translatable("Clubs"),
    Suit.DIAMONDS: translatable("Diamonds"),
}
RANK_NAMES = {
    Rank.ACE: translatable("Ace"),
    Rank.JACK: translatable("Jack"),
    Rank.QUEEN: translatable("Queen"),
    Rank.KING: translatable("King"),
    Rank.JOKER: translatable("Joker"),
}
EFFECT_NAMES = {
    Effect.WILD: translatable("Wild"),
    Effect.DRAW_ONE: translatable("Draw One"),
    Effect.DRAW_TWO: translatable("Draw Two"),
    Effect.DRAW_THREE: translatable("Draw Three"),
    Effect.DRAW_FOUR: translatable("Draw Four"),
    Effect.DRAW_FIVE: translatable("Draw Five"),
    Effect.CANCEL: translatable("Cancel Draw"),
    Effect.SKIP: translatable("Skip"),
    Effect.REVERSE: translatable("Reverse"),
    Effect.AGAIN: translatable("Again"),
}
EFFECT_SIGNS = {
    Effect.WILD: "★",
    **{effect: f"+{effect.draws}" for effect in Effect if effect.draws},
    Effect.CANCEL: "✕",
    Effect.SKIP: "⊘",
    Effect.REVERSE: "⇄",
    Effect.AGAIN: "↻",
}


def sign(suit: Suit) -> str:
    """A suit's sign, in the colour of the text around it."""
    return SIGNS[suit] + AS_TEXT


def icon(say: RenderContext, suit: Suit) -> str:
    """A suit's uploaded emoji, or the standard one until that is ready."""
    return say.icons.get((suit, say.four_colour)) or SIGNS[suit] + "\ufe0f"


def with_icons(say: RenderContext, line: str) -> str:
    """A whole line with uploaded emoji for its signs, unless a phone might wrap it at a card."""
    up_to_last_card = line[: line.rfind(AS_TEXT) + 1]
    if not (say.icons and up_to_last_card):
        return line
    if text_width(up_to_last_card) + _ICON_GROWTH * line.count(AS_TEXT) > PANEL_WIDTH:
        return line
    for suit in Suit:
        line = line.replace(sign(suit), icon(say, suit))
    return line


def suit_name(say: RenderContext, suit: Suit) -> str:
    """A suit's name."""
    return say(SUIT_NAMES[suit])


def suit_text(say: RenderContext, suit: Suit) -> str:
    """A suit's sign and name."""
    return f"{sign(suit)}\u00a0{suit_name(say, suit)}"


def rank_text(say: RenderContext, rank: Rank, rules: Rules) -> str:
    """What is printed in a card's corner: `Q`, `10`, `Skip` or `Joker`."""
    if effect := rules.printed.get(rank):
        return say(EFFECT_NAMES[effect])
    return say(RANK_NAMES[rank]) if rank is Rank.JOKER else _LETTERS[rank]


def rank_word(say: RenderContext, rank: Rank, rules: Rules) -> str:
    """A rank in words: `Queen`, `10`, `Skip` or `Joker`."""
    return _rank_word(say, rank, rules.printed.get(rank))


def card_text(say: RenderContext, card: Card, rules: Rules) -> str:
    """A card as it is written in a sentence."""
    rank = rank_text(say, card.rank, rules)
    return rank if card == JOKER else f"{rank}\u202f{sign(card.suit)}"


def card_sign(say: RenderContext, card: Card, rules: Rules) -> str:
    """A card with no gap in it, for a label or a file."""
    return card_text(say, card, rules).replace("\u202f", "")


def card_name(say: RenderContext, card: Card, rules: Rules) -> str:
    """A card in words, as a screen reader should say it."""
    return _card_name(say.language, card, rules.printed.get(card.rank))


def card_with_effect(say: RenderContext, card: Card, effect: Effect, rules: Rules) -> str:
    """A card in words, with what it does if its name doesn't say."""
    name = card_name(say, card, rules)
    if effect is Effect.PLAIN or effect is rules.printed.get(card.rank):
        return name
    return f"{name} ({say(EFFECT_NAMES[effect])})"


def kinds_of(say: RenderContext, cards: Collection[Card], rules: Rules) -> list[str]:
    """Some cards in few words: "any 2" for each whole rank, and then the rest one by one."""
    whole = [rank for rank, group in RANK_CARDS.items() if group.issubset(cards)]
    whole += [Rank.JOKER] if JOKER in cards else []
    return [
        *(say("any {rank}", rank=rank_word(say, rank, rules)) for rank in whole),
        *(card_text(say, card, rules) for card in sorted(cards) if card.rank not in whole),
    ]


def play_text(say: RenderContext, card: Card, called: Suit | None, rules: Rules) -> str:
    """A card with the suit that it called."""
    return card_text(say, card, rules) + (f"\u00a0→\u00a0{sign(called)}" if called else "")


def hand_text(say: RenderContext, cards: Sequence[Card], rules: Rules) -> str:
    """Cards in a row, each written as it is in a move."""
    return "\u2002".join(card_text(say, card, rules) for card in cards)


def moves_text(
    say: RenderContext, moves: Sequence[Move], rules: Rules, most: int = MOST_MOVES
) -> str:
    """A list of moves, or the latest of very many. Turns that were all alike are counted."""
    turns: list[str] = []
    for before, move in zip((None, *moves), moves, strict=False):
        if isinstance(move, PlayCard):
            turns.append(play_text(say, move.card, move.suit, rules))
        elif (before, move) == (DRAW, PASS):
            turns[-1] += f" + {move_text(say, move, rules)}"
        else:
            turns.append(move_text(say, move, rules))
    counted = ((text, len(list(alike))) for text, alike in groupby(turns))
    texts = [text if count == 1 else f"{text}\u00a0(×{count})" for text, count in counted]
    return ", ".join(["…", *texts[-most:]] if len(texts) > most else texts)


def move_text(say: RenderContext, move: Move, rules: Rules) -> str:
    """A move in a few words and signs."""
    match move:
        case PlayCard(card, suit):
            return card_sign(say, card, rules) + (f" → {sign(suit)}" if suit else "")
        case DeclareSuit(suit):
            return f"→\u00a0{sign(suit)}"
        case Draw():
            return say("Draw")
        case Call():
            return say("Last card!")
        case _:
            return say("Pass")


def _rank_word(say: RenderContext, rank: Rank, printed: Effect | None) -> str:
    if printed:
        return say(EFFECT_NAMES[printed])
    return say(RANK_NAMES[rank]) if rank in RANK_NAMES else _LETTERS[rank]


@cache
def _card_name(language: str, card: Card, printed: Effect | None) -> str:
    """Cached, since every hand's alt text names all of its cards."""
    say = RenderContext(language)
    rank = _rank_word(say, card.rank, printed)
    if card == JOKER:
        return rank
    return say("{rank} of {suit}", rank=rank, suit=suit_name(say, card.suit))
