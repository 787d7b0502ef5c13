"""Cards, suits and moves in words and signs."""

from collections.abc import Sequence
from functools import cache

from bot.locales import translatable
from bot.render.context import RenderContext
from engine.cards import Card, Rank, Suit
from engine.moves import DeclareSuit, Draw, Move, PlayCard
from engine.rules import Action, ActionCards, Rules

MOST_ICONS = 25
"""An uploaded icon takes over 30 of a message's characters, so longer lists use plain signs."""
MOST_MOVES = 40
SIGNS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.CLUBS: "♣", Suit.DIAMONDS: "♦"}
AS_TEXT = "\ufe0e"
"""After a suit's sign, this asks for the text's colour. The black emoji vanish on a dark theme."""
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
}
ACTION_NAMES = {
    Action.SKIP: translatable("Skip"),
    Action.REVERSE: translatable("Reverse"),
    Action.DRAW_TWO: translatable("Draw Two"),
}


def icon(say: RenderContext, suit: Suit) -> str:
    """A suit's uploaded emoji, or the standard one until that is ready."""
    return say.icons.get((suit, say.four_colour)) or SIGNS[suit] + "\ufe0f"


def suit_name(say: RenderContext, suit: Suit) -> str:
    """A suit's name."""
    return say(SUIT_NAMES[suit])


def suit_text(say: RenderContext, suit: Suit) -> str:
    """A suit's icon and name."""
    return f"{icon(say, suit)} {suit_name(say, suit)}"


def rank_text(say: RenderContext, rank: Rank, rules: Rules) -> str:
    """What is printed in a card's corner: `Q`, `10` or `Skip`."""
    action = rules.action_ranks.get(rank)
    if action and rules.action_cards is ActionCards.PRINTED:
        return say(ACTION_NAMES[action])
    return _LETTERS[rank]


def card_text(say: RenderContext, card: Card, rules: Rules) -> str:
    """A card as rank and icon."""
    return f"{rank_text(say, card.rank, rules)}\u202f{icon(say, card.suit)}"


def card_sign(say: RenderContext, card: Card, rules: Rules) -> str:
    """A card as rank and plain sign, for places that show no uploaded emoji."""
    return rank_text(say, card.rank, rules) + SIGNS[card.suit]


def card_name(say: RenderContext, card: Card, rules: Rules) -> str:
    """A card in words, as a screen reader should say it."""
    return _card_name(say.language, card, rules.action_cards)


@cache
def _card_name(language: str, card: Card, action_cards: ActionCards) -> str:
    """Cached, since every hand's alt text names all of its cards."""
    say = RenderContext(language)
    rank = rank_text(say, card.rank, Rules(action_cards=action_cards))
    if rank == _LETTERS[card.rank] and card.rank in RANK_NAMES:
        rank = say(RANK_NAMES[card.rank])
    return say("{rank} of {suit}", rank=rank, suit=suit_name(say, card.suit))


def play_text(say: RenderContext, card: Card, called: Suit | None, rules: Rules) -> str:
    """A card as rank and icon, with the suit that it called."""
    return card_text(say, card, rules) + (f"\u00a0→\u00a0{icon(say, called)}" if called else "")


def hand_text(
    say: RenderContext, cards: Sequence[Card], rules: Rules, most_icons: int = MOST_ICONS
) -> str:
    """Cards in a row, each written as it is in a move."""
    if len(cards) > most_icons:
        return "\u2002".join(card_sign(say, card, rules) + AS_TEXT for card in cards)
    return "\u2002".join(card_text(say, card, rules) for card in cards)


def moves_text(say: RenderContext, moves: Sequence[Move], rules: Rules) -> str:
    """A list of moves, or the latest of very many."""
    texts = [
        play_text(say, move.card, move.suit, rules)
        if isinstance(move, PlayCard) and len(moves) <= MOST_ICONS // 3
        else move_text(say, move, rules)
        for move in moves[-MOST_MOVES:]
    ]
    return ", ".join(["…", *texts] if len(moves) > MOST_MOVES else texts)


def move_text(say: RenderContext, move: Move, rules: Rules) -> str:
    """A move in a few words and plain signs."""
    match move:
        case PlayCard(card, suit):
            return card_sign(say, card, rules) + (f" → {SIGNS[suit]}" if suit else "")
        case DeclareSuit(suit):
            return f"→ {SIGNS[suit]}"
        case Draw():
            return say("Draw")
        case _:
            return say("Pass")
