"""What a table plays: a rule set, house rules on top of it, a pace and auto-play."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot.games.house_rules import HouseRules as HouseRules
from bot.games.rule_book import HOUSE_RULES
from engine.auto_play import AutoPlay
from engine.effects import Effect, by_card, by_group
from engine.refusals import Flaw, UnworkableRules
from engine.rules import RULE_SETS, Rules

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Pace(StrEnum):
    """How long a turn may take."""

    LIVE = "live"
    HOURLY = "hourly"
    DAILY = "daily"
    RELAXED = "relaxed"

    @property
    def turn_seconds(self) -> int:
        """The time allowed for a turn."""
        return {"live": 2 * MINUTE, "hourly": HOUR, "daily": DAY, "relaxed": 3 * DAY}[self]

    @property
    def spans_nights(self) -> bool:
        """Whether turns are long enough to honour quiet hours."""
        return self.turn_seconds >= DAY


@dataclass(frozen=True)
class SetupOverrides:
    """The options given to a command. None leaves that part of a setup alone."""

    rule_set: str | None = None
    pace: Pace | None = None
    house: HouseRules = field(default_factory=HouseRules)
    auto_play: AutoPlay | None = None
    usual_length: bool = False
    """Whether to go back to the rule set's own target."""


class Way(StrEnum):
    """The host's leading choice, which sets the pace and auto-play together."""

    NOW = "now"
    QUICKLY = "quickly"
    EVERY_CHOICE = "every_choice"


WAYS_TO_PLAY = {
    Way.NOW: SetupOverrides(pace=Pace.LIVE),
    Way.QUICKLY: SetupOverrides(pace=Pace.DAILY, auto_play=AutoPlay.OBVIOUS),
    Way.EVERY_CHOICE: SetupOverrides(pace=Pace.DAILY, auto_play=AutoPlay.FORCED),
}
LENGTHS = {
    **{f"rounds-{n}": SetupOverrides(house=HouseRules(rounds=n)) for n in (1, 3, 5)},
    "usual": SetupOverrides(usual_length=True),
    **{f"target-{n}": SetupOverrides(house=HouseRules(target=n)) for n in (50, 100, 200)},
}
"""The lengths that the host's panel offers, by their value in its menu."""


@dataclass(frozen=True)
class Setup:
    """The choices made before the deal."""

    rule_set: str = "classic"
    pace: Pace = Pace.DAILY
    house: HouseRules = field(default_factory=HouseRules)
    auto_play: AutoPlay = AutoPlay.FORCED
    """Which turns the bot plays for people who are not at the table."""

    @property
    def rules(self) -> Rules:
        """The rules that a deal would use."""
        return self.house.applied_to(RULE_SETS[self.rule_set])

    @property
    def is_named_set(self) -> bool:
        """Whether it has no house rule other than the match's length."""
        return not self.house.without_length().changes

    def with_overrides(
        self, overrides: SetupOverrides, *, keep_house_rules: bool = False
    ) -> "Setup":
        """This setup, changed. A new rule set drops the house rules, unless told to keep them."""
        house = self.house if keep_house_rules or not overrides.rule_set else HouseRules()
        if overrides.usual_length:
            house = house.without_length()
        rule_set = overrides.rule_set or self.rule_set
        if RULE_SETS[rule_set].countdown:
            if overrides.house.hand_size:
                raise UnworkableRules(Flaw.COUNTDOWN_HAND_SIZE)
            house = house.without("target", "hand_size", "short_deck", "lowest_wins")
        return Setup(
            rule_set,
            overrides.pace or self.pace,
            house.followed_by(overrides.house),
            overrides.auto_play or self.auto_play,
        )

    def started_from(self, rule_set: str) -> "Setup":
        """This setup with a named set's own rules. Only a chosen length is kept."""
        length = HouseRules(target=self.house.target, rounds=self.house.rounds)
        fresh = replace(self, house=length)
        return fresh.with_overrides(SetupOverrides(rule_set), keep_house_rules=True)

    def with_rules_of(self, other: "Setup") -> "Setup":
        """This pace and auto-play, with another setup's rule set and house rules."""
        return replace(self, rule_set=other.rule_set, house=other.house)

    def edited(self, change: HouseRules) -> "Setup":
        """This setup with one more house rule, less any that now only repeat the set."""
        setup = self.with_overrides(SetupOverrides(house=change))
        house, base = setup.house, RULE_SETS[self.rule_set]
        for rule in HOUSE_RULES:
            if (plainer := house.without(*rule.fields)).applied_to(base) == setup.rules:
                house = plainer
        usual = replace(house, card_effects=None, short_deck=False, jokers=True).applied_to(base)
        effects = {
            card: effect
            for card, effect in by_card(house.card_effects or ()).items()
            if effect is not usual.effects.get(card, Effect.PLAIN)
        }
        return replace(setup, house=replace(house, card_effects=by_group(effects) or None))


@dataclass(frozen=True)
class Defaults:
    """A server's usual setup, and its language if it has chosen one."""

    setup: Setup
    language: str | None
    threads: bool = False
    """Whether `start` opens each table in a new thread."""
