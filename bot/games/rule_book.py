"""Every house rule, declared once: its values, words, slash option and code in a button's id.

What each card does is the one house rule that is not here, since it is a table of its own.
"""

from dataclasses import dataclass
from typing import Any

from bot.games.house_rules import HouseRules
from bot.locales import translatable
from engine.rules import ActionCards, Chaining, Rules


@dataclass(frozen=True)
class Value:
    """One way to play a rule."""

    code: int
    """From 1 to 7. Buttons already sent carry it, so it never changes."""
    key: str | bool
    """Its value in a slash option or a menu."""
    label: str
    sentence: str | None
    """How the rules explain it, unless it goes without saying."""
    sets: HouseRules


@dataclass(frozen=True)
class ChoiceRule:
    """A house rule with a few named values."""

    slot: int
    """Its place in a button's id, which never changes. A new rule takes the next number."""
    name: str
    label: str
    values: tuple[Value, ...]
    option: str | None = None
    """The description of its slash option, if it has one."""

    @property
    def fields(self) -> set[str]:
        """The fields of `HouseRules` that hold it."""
        return {name for value in self.values for name in value.sets.changes}

    def value_in(self, rules: Rules | HouseRules) -> Value | None:
        """Its value in some rules, or None if house rules leave it alone."""
        matching = [
            value
            for value in self.values
            if all(getattr(rules, name) == it for name, it in value.sets.changes.items())
        ]
        return max(matching, key=lambda value: len(value.sets.changes), default=None)

    def set_to(self, key: object) -> HouseRules:
        """The house rule that a slash option or a menu names."""
        return {str(value.key): value.sets for value in self.values}[str(key)]


@dataclass(frozen=True)
class NumberRule:
    """A house rule that is a number. Its name is that of its field and of its slash option."""

    slot: int
    name: str
    label: str
    least: int
    most: int
    usual: tuple[int, ...]
    """The numbers that are one tap away."""
    steps: tuple[int, int]
    """How far the small and the large step go."""
    option: str

    @property
    def fields(self) -> set[str]:
        """The fields of `HouseRules` that hold it."""
        return {self.name}

    def set_to(self, number: int) -> HouseRules:
        """The house rule that makes it this number."""
        if not self.least <= number <= self.most:
            raise ValueError(number)
        change: dict[str, Any] = {self.name: number}
        return HouseRules(**change)


Words = tuple[str, str | None]


def _switch(
    slot: int, name: str, label: str, off: Words, on: Words, option: str | None = None
) -> ChoiceRule:
    """A rule that is off or on, with the label and sentence of each."""
    values = []
    for code, is_on, words in ((1, False, off), (2, True, on)):
        change: dict[str, Any] = {name: is_on}
        values.append(Value(code, is_on, *words, HouseRules(**change)))
    return ChoiceRule(slot, name, label, tuple(values), option)


TARGET = NumberRule(
    0, "target", translatable("Target"), 25, 1000, (50, 100, 150, 200, 500), (1, 25),
    translatable("The points that win the match"),
)  # fmt: skip
ROUNDS = NumberRule(
    1, "rounds", translatable("Number of rounds"), 1, 20, (1, 2, 3, 5, 10), (1, 5),
    translatable("End the match after this many rounds, in place of a target"),
)  # fmt: skip
HAND_SIZE = NumberRule(
    2, "hand_size", translatable("Cards dealt"), 1, 25, (4, 5, 6, 7, 8), (1, 5),
    translatable("House rule: the cards dealt to each player"),
)  # fmt: skip
WILD_VALUE = NumberRule(
    3, "eight_value", translatable("Points for a wild card"), 1, 100, (8, 20, 25, 40, 50), (1, 10),
    translatable("House rule: the points that a wild card or a joker counts"),
)  # fmt: skip
ACE_VALUE = NumberRule(
    4, "ace_value", translatable("Points for an ace"), 1, 100, (1, 10, 11, 15, 20), (1, 10),
    translatable("House rule: the points that an ace counts"),
)  # fmt: skip
FACE_VALUE = NumberRule(
    5, "face_value", translatable("Points for J, Q and K"), 1, 100, (2, 5, 10, 15, 20), (1, 10),
    translatable("House rule: the points for J, Q and K, or the action cards in their place"),
)  # fmt: skip

DRAWING = ChoiceRule(
    6,
    "drawing",
    translatable("Drawing"),
    (
        Value(
            1,
            "one",
            translatable("One card"),
            translatable("If nothing fits, draw one card. Play it if it fits, or pass."),
            HouseRules(draw_until_fit=False),
        ),
        Value(
            3,
            "up_to_three",
            translatable("Up to three cards"),
            translatable(
                "If nothing fits, draw until a card does, three at most. Play the last, or pass."
            ),
            HouseRules(draw_until_fit=False, draw_up_to=3),
        ),
        Value(
            2,
            "until_fit",
            translatable("Until a card fits"),
            translatable("If nothing fits, draw until a card does, then play."),
            HouseRules(draw_until_fit=True),
        ),
    ),
    translatable("House rule: how many cards to draw when nothing fits"),
)
DRAW_BY_CHOICE = _switch(
    7,
    "draw_by_choice",
    translatable("When a card fits"),
    (translatable("You must play"), translatable("If a card fits, you must play.")),
    (translatable("You may still draw"), translatable("You may also draw when a card fits.")),
    translatable("House rule: may a player draw though a card fits?"),
)
RESHUFFLE = _switch(
    8,
    "reshuffle",
    translatable("Empty stock"),
    (
        translatable("Stays empty"),
        translatable("When the stock runs out, it stays empty: pass if nothing fits."),
    ),
    (
        translatable("Refilled from the discards"),
        translatable("When the stock runs out, the discards are shuffled into a new one."),
    ),
    translatable("House rule: do the discards refill an empty stock?"),
)
ACTION_CARDS = ChoiceRule(
    9,
    "action_cards",
    translatable("Action cards"),
    tuple(
        Value(code, kind.value, label, None, HouseRules(action_cards=kind))
        for code, kind, label in (
            (1, ActionCards.NONE, translatable("No action cards")),
            (2, ActionCards.PRINTED, translatable("Action cards replace J, Q and K")),
            (3, ActionCards.RANKS, translatable("Queens, aces and twos act")),
        )
    ),
    translatable("House rule: which cards skip, reverse and draw two"),
)
CHAINING = ChoiceRule(
    10,
    "chaining",
    translatable("Answering a draw card"),
    (
        Value(
            1,
            Chaining.NONE.value,
            translatable("Nothing passes it on"),
            None,
            HouseRules(chaining=Chaining.NONE),
        ),
        Value(
            2,
            Chaining.DRAW_TWOS.value,
            translatable("Another of its rank"),
            translatable(
                "Answer a draw card with another of its rank to pass it on, "
                "or draw the whole chain."
            ),
            HouseRules(chaining=Chaining.DRAW_TWOS),
        ),
        Value(
            3,
            Chaining.ALL.value,
            translatable("Another, or a Skip or Reverse of its suit"),
            translatable(
                "A Skip of the top card's suit passes the chain on; a Reverse sends it back."
            ),
            HouseRules(chaining=Chaining.ALL),
        ),
    ),
    translatable("House rule: what passes a draw card on"),
)
DECK = _switch(
    11,
    "short_deck",
    translatable("Deck"),
    (translatable("52 cards"), None),
    (translatable("32 cards"), translatable("The deck runs from seven to ace.")),
)
JOKERS = _switch(
    12,
    "jokers",
    translatable("Jokers"),
    (translatable("No jokers"), None),
    (
        translatable("Two a deck"),
        translatable("A joker fits on any card, and any card fits on it."),
    ),
)
WILD_ON_WILD = _switch(
    13,
    "wild_on_wild",
    translatable("Wild on wild"),
    (translatable("Not allowed"), translatable("A wild card can't be played on another.")),
    (translatable("Allowed"), None),
)
RUNS = _switch(
    14,
    "runs",
    translatable("Cards in a turn"),
    (translatable("Just one"), None),
    (
        translatable("Several of a rank"),
        translatable(
            "After a card with no effect you may add others of its rank, or stop with **Done**."
        ),
    ),
)
GOING_OUT = _switch(
    15,
    "plain_finish",
    translatable("Going out"),
    (translatable("On any card"), None),
    (
        translatable("Only on a plain card"),
        translatable("You can go out only on a plain card, one that has no effect."),
    ),
)
LAST_CARD = _switch(
    16,
    "must_call",
    translatable("Last card"),
    (translatable("Needs no call"), None),
    (
        translatable("Must be called"),
        translatable(
            "Tap **Last card!** before you play down to one card. Forgetting costs two cards."
        ),
    ),
)
SCORING = _switch(
    17,
    "lowest_wins",
    translatable("Scoring"),
    (
        translatable("The winner collects"),
        translatable("The first player out scores every card left in the other hands."),
    ),
    (
        translatable("Lowest total wins"),
        translatable(
            "When a round ends, everyone adds the cards in their own hand to their total."
        ),
    ),
)

HOUSE_RULES: tuple[ChoiceRule | NumberRule, ...] = (
    *(TARGET, ROUNDS, HAND_SIZE, DECK, JOKERS, DRAWING, DRAW_BY_CHOICE, RESHUFFLE),
    *(ACTION_CARDS, CHAINING, WILD_ON_WILD, RUNS, GOING_OUT, LAST_CARD, SCORING),
    *(WILD_VALUE, ACE_VALUE, FACE_VALUE),
)
"""In the order in which options, menus and lists of differences show them."""
