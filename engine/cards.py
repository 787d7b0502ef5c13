"""Suits, ranks and cards, and their notation: `AS`, `10H`, `QD`."""

from enum import IntEnum
from typing import Self


class Suit(IntEnum):
    """A suit, in the order that alternates colours in a sorted hand."""

    SPADES = 1
    HEARTS = 2
    CLUBS = 3
    DIAMONDS = 4

    @property
    def letter(self) -> str:
        """The suit in notation."""
        return self.name[0]


class Rank(IntEnum):
    """A rank, ace low."""

    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    @property
    def letter(self) -> str:
        """The rank in notation."""
        return str(self.value) if Rank.TWO <= self <= Rank.TEN else self.name[0]


class Card(int):
    """A card. It is an integer so that hands sort, hash and compare at the speed of one."""

    rank: Rank
    suit: Suit

    def __new__(cls, rank: Rank, suit: Suit) -> Self:
        card = super().__new__(cls, suit * 16 + rank)
        card.rank = rank
        card.suit = suit
        return card

    def __getnewargs__(self) -> tuple[Rank, Suit]:  # type: ignore[override]
        return self.rank, self.suit

    def __repr__(self) -> str:
        return self.rank.letter + self.suit.letter


DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
EIGHTS = frozenset(card for card in DECK if card.rank is Rank.EIGHT)
_BY_NOTATION = {str(card): card for card in DECK}


def parse_cards(notation: str) -> list[Card]:
    """Read cards written with spaces between them."""
    return [_BY_NOTATION[word] for word in notation.split()]
