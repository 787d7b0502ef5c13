"""Suits, ranks and cards, and their notation: `AS`, `10H`, `QD`, `JK`."""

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

    @property
    def colour(self) -> str:
        """`red` or `black`."""
        return "red" if self in (Suit.HEARTS, Suit.DIAMONDS) else "black"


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
    JOKER = 14

    @property
    def letter(self) -> str:
        """The rank in notation."""
        if self is Rank.JOKER:
            return "JK"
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
        return self.rank.letter + ("" if self.rank is Rank.JOKER else self.suit.letter)


RANKS: tuple[Rank, ...] = tuple(rank for rank in Rank if rank is not Rank.JOKER)
"""The thirteen ranks that come in suits."""
DECK = tuple(Card(rank, suit) for suit in Suit for rank in RANKS)
JOKER = Card(Rank.JOKER, Suit.DIAMONDS)
"""It belongs to no suit. Its `suit` only makes it sort last."""
CARDS = (*DECK, JOKER)
SUIT_CARDS = {suit: frozenset(card for card in DECK if card.suit is suit) for suit in Suit}
RANK_CARDS = {rank: frozenset(card for card in DECK if card.rank is rank) for rank in RANKS}
_BY_NOTATION = {str(card): card for card in CARDS}


def parse_cards(notation: str) -> list[Card]:
    """Read cards written with spaces between them."""
    return [_BY_NOTATION[word] for word in notation.split()]
