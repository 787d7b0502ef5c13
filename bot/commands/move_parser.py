"""Reading a move as people type it: `qh`, `♥Q`, `10 s`, `queen of hearts`, `+2 h`, `8c hearts`."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import cache

from bot.games.refusals import (
    AmbiguousCard,
    DrawOrPlay,
    RankNotHeld,
    TwoSuits,
    UnknownCard,
    UnknownSuit,
)
from bot.locales import ENGLISH, spellings
from bot.render.cards import EFFECT_NAMES, RANK_NAMES, SUIT_NAMES
from bot.render.context import RenderContext
from bot.render.move_buttons import draw_label
from bot.render.move_refusals import EffectNotHeld
from engine.cards import CARDS, JOKER, RANK_CARDS, SUIT_CARDS, Card, Rank, Suit
from engine.effects import Effect
from engine.moves import CALL, DRAW, PASS, Call, Draw, Move, Pass, PlayCard
from engine.rules import Rules
from engine.seat_rules import SeatRules
from engine.views import SeatView

LABEL_SEPARATOR = " · "
"""An autocomplete label is a move, then this, then words that only describe it."""
MOST_WORDS = 8
LONGEST_TEXT = 100

Meaning = Rank | Suit | Effect | Draw | Pass | Call | None
"""What a word means. None is for a filler, such as "of"."""

_SPELLINGS: tuple[tuple[Meaning, str], ...] = (
    (Rank.ACE, spellings("a, ace, aces")),
    (Rank.TWO, spellings("two, twos, deuce")),
    (Rank.THREE, spellings("three, threes")),
    (Rank.FOUR, spellings("four, fours")),
    (Rank.FIVE, spellings("five, fives")),
    (Rank.SIX, spellings("six, sixes")),
    (Rank.SEVEN, spellings("seven, sevens")),
    (Rank.EIGHT, spellings("eight, eights")),
    (Rank.NINE, spellings("nine, nines")),
    (Rank.TEN, spellings("t, ten, tens")),
    (Rank.JACK, spellings("j, jack, jacks, knave")),
    (Rank.QUEEN, spellings("q, queen, queens")),
    (Rank.KING, spellings("k, king, kings")),
    (Rank.JOKER, spellings("joker, jokers")),
    (Suit.SPADES, spellings("s, spade, spades")),
    (Suit.HEARTS, spellings("h, heart, hearts")),
    (Suit.CLUBS, spellings("c, club, clubs")),
    (Suit.DIAMONDS, spellings("d, diamond, diamonds")),
    (Effect.WILD, spellings("wild, wild card")),
    (Effect.SKIP, spellings("skip, skips")),
    (Effect.REVERSE, spellings("reverse, rev")),
    (Effect.AGAIN, spellings("again, go again")),
    (Effect.CANCEL, spellings("cancel, block")),
    (Effect.DRAW_ONE, spellings("draw one, draw 1, plus one, plus 1")),
    (Effect.DRAW_TWO, spellings("draw two, draw 2, plus two, plus 2")),
    (Effect.DRAW_THREE, spellings("draw three, draw 3, plus three, plus 3")),
    (Effect.DRAW_FOUR, spellings("draw four, draw 4, plus four, plus 4")),
    (Effect.DRAW_FIVE, spellings("draw five, draw 5, plus five, plus 5")),
    (DRAW, spellings("draw, pick up")),
    (PASS, spellings("pass, knock")),
    (CALL, spellings("call, call last card, mau")),
    (None, spellings("of, the, to, call")),
)
_SIGNS: tuple[tuple[Meaning, str], ...] = (
    *((rank, rank.letter) for rank in Rank),
    (Rank.TEN, "🔟"),
    (Suit.SPADES, "♠, ♤"),
    (Suit.HEARTS, "♥, ♡, ❤"),
    (Suit.CLUBS, "♣, ♧"),
    (Suit.DIAMONDS, "♦, ♢"),
    (Rank.JOKER, "🃏"),
    *((effect, f"+{effect.draws}") for effect in Effect if effect.draws),
)


def words(text: str) -> list[str]:
    """The runs of letters, of digits and the signs in some text, without case or accents."""
    folded = unicodedata.normalize("NFKD", text.casefold()).casefold()
    bare = "".join(c for c in folded if not unicodedata.category(c).startswith("M"))
    return re.findall(r"[a-zł]+|\d+|[^\W\d_a-zł]+|[+♠-♧❤🔟🃏]", bare)


def read_for(say: RenderContext, view: SeatView, text: str) -> Move:
    """As `read_move`, but facing a chain, "draw 4" or the draw button's words mean drawing."""
    public = view.public
    reading = text, say.language, public.rules, view.hand, view.seat_rules
    phrases = say("Draw {count}", count=public.chain), draw_label(say, public.chain)
    if not public.chain or words(text) not in map(words, phrases):
        return read_move(*reading)
    if readings(*reading) - {DRAW}:
        raise DrawOrPlay
    return DRAW


def with_suit(view: SeatView, move: Move, suit: str | None) -> Move:
    """A typed move, calling the suit in a command's `suit` choice if there is one."""
    if not isinstance(move, PlayCard):
        return move
    called = move.suit if suit is None else read_suit(suit)
    if move.suit not in (None, called):
        raise TwoSuits
    # "QH hearts" only repeats the card's own suit.
    repeats = move.card not in view.seat_rules.wilds and called and move.card in SUIT_CARDS[called]
    return PlayCard(move.card, None if repeats else called)


def read_move(
    text: str, language: str, rules: Rules, hand: Collection[Card], own: SeatRules | None = None
) -> Move:
    """The one move that the text can mean. A rank or an effect alone means such a card in hand.

    `own` is what cards do in this hand, if that differs from a first round's.
    """
    own = own or rules.for_total()
    found = readings(text, language, rules, hand, own)
    if len(found) == 1:
        return found.pop()
    cards = sorted({move.card for move in found if isinstance(move, PlayCard)})
    if len(cards) == 1 and len(found) > 1:
        raise UnknownSuit
    if cards:
        raise AmbiguousCard(text, tuple(cards))
    for meanings in _meanings(text, language):
        if meanings and isinstance(kind := meanings[0], Rank | Effect) and not meanings[1:]:
            named = _cards_of(kind, own)
            if isinstance(kind, Effect) and named and named not in map(set, RANK_CARDS.values()):
                raise EffectNotHeld(kind)
            if named:
                raise RankNotHeld(min(named).rank)
    raise UnknownCard(text)


def readings(
    text: str, language: str, rules: Rules, hand: Collection[Card], own: SeatRules | None = None
) -> set[Move]:
    """Every move that the text could mean, in English or in the player's language."""
    own = own or rules.for_total()
    # A name that is printed on some cards means those, even if others have the same effect.
    printed: dict[Meaning, Rank] = {effect: rank for rank, effect in rules.printed.items()}
    found = {
        move
        for meanings in _meanings(text, language)
        for move in _moves([printed.get(meaning, meaning) for meaning in meanings], hand, own)
    }
    return {move for move in found if not _far_fetched(move, hand, own)} or found


def _far_fetched(move: Move, hand: Collection[Card], own: SeatRules) -> bool:
    """Whether a reading is sure to be refused, so should give way to any other."""
    if not isinstance(move, PlayCard):
        return False
    return bool(move.suit and move.card not in own.wilds) or (
        move.card == JOKER and JOKER not in hand
    )


def _moves(meanings: list[Meaning], hand: Collection[Card], own: SeatRules) -> Iterator[Move]:
    """The moves that one way of reading the words stands for."""
    match meanings:
        case [Draw() | Pass() | Call() as move]:
            yield move
        case [Rank.JOKER]:
            yield PlayCard(JOKER)
        case [Rank() | Effect() as kind]:
            yield from map(PlayCard, _cards_of(kind, own).intersection(hand))
        case [Rank.JOKER, Suit() as called]:
            yield PlayCard(JOKER, called)
        case [Effect.WILD, Suit() as called] if own.wilds:
            # One wild card is as good as another.
            yield PlayCard(min(own.wilds.intersection(hand) or own.wilds), called)
        case [Rank() | Effect() as kind, Suit() as suit, *rest] | [
            Suit() as suit,
            Rank() | Effect() as kind,
            *rest,
        ]:
            named = {card for card in _cards_of(kind, own) - {JOKER} if card.suit is suit}
            for card in named.intersection(hand) or sorted(named)[:1]:
                if not rest:
                    yield PlayCard(card)
                elif isinstance(rest[0], Suit):
                    yield PlayCard(card, rest[0])


def _cards_of(kind: Rank | Effect, own: SeatRules) -> set[Card]:
    return {card for card in CARDS if card.rank is kind or own.effects.get(card) is kind}


def _meanings(text: str, language: str) -> list[list[Meaning]]:
    typed = words(text[:LONGEST_TEXT].partition(LABEL_SEPARATOR)[0])
    if len(typed) > MOST_WORDS:
        return []
    return list(_interpretations(tuple(typed), language, alone=len(typed) == 1))


def read_suit(text: str) -> Suit:
    """The suit named by a command's `suit` choice."""
    try:
        return Suit[text.upper()]
    except KeyError:
        raise UnknownSuit from None


@cache
def _vocabulary(language: str) -> dict[tuple[str, ...], list[Meaning]]:
    entries = list(_SIGNS)
    shown: tuple[tuple[Meaning, str], ...] = (
        *RANK_NAMES.items(),
        *SUIT_NAMES.items(),
        *EFFECT_NAMES.items(),
    )
    for say in (RenderContext(ENGLISH), RenderContext(language)):
        entries += [(meaning, say(message)) for meaning, message in (*_SPELLINGS, *shown)]
        entries += [(DRAW, say("Draw")), (PASS, say("Pass")), (PASS, say("Done"))]
        entries.append((CALL, say("Last card!")))
    vocabulary: dict[tuple[str, ...], list[Meaning]] = {}
    for meaning, listed in entries:
        for spelling in listed.split(","):
            meanings = vocabulary.setdefault(tuple(words(spelling)), [])
            # Ranks and suits are integers, so equality would mistake one for the other.
            if not any(known is meaning for known in meanings):
                meanings.append(meaning)
    vocabulary.pop((), None)
    return vocabulary


def _interpretations(
    typed: tuple[str, ...], language: str, *, alone: bool
) -> Iterator[list[Meaning]]:
    """Each way to read the words as at most three things that matter."""
    if not typed:
        yield []
        return
    vocabulary, first = _vocabulary(language), typed[0]
    starts = [
        (meaning, typed[length:])
        for length in range(1, len(typed) + 1)
        for meaning in vocabulary.get(typed[:length], ())
    ]
    # A known word is taken whole, unless it is a rank alone: `as` is an ace in French.
    known = vocabulary.get((first,), ())
    if not known or (alone and any(isinstance(meaning, Rank) for meaning in known)):
        starts += [
            (meaning, (first[cut:], *typed[1:]))
            for cut in range(1, len(first))
            for meaning in vocabulary.get((first[:cut],), ())
            if _may_split(first, cut)
        ]
    for meaning, rest in starts:
        for others in _interpretations(rest, language, alone=False):
            if meaning is None:
                yield others
            elif len(others) < 3:
                yield [meaning, *others]


def _may_split(word: str, cut: int) -> bool:
    """`qh` and `queenhearts` are two things each, but `deuces` is no two of spades."""
    if word.isdigit():
        return False
    plural = cut > 1 and cut == len(word) - 1 and word.isascii()
    return not plural and len(word) <= 20
