"""Changes to a rule set, as they are stored. `bot.games.rule_book` describes each of them."""

from dataclasses import dataclass, replace
from typing import Any, Self

from engine.effects import CardEffects, Effect, by_card, by_group
from engine.rules import ActionCards, Chaining, Rules


@dataclass(frozen=True)
class HouseRules:
    """Changes to a rule set. None leaves that rule as the set has it."""

    target: int | None = None
    hand_size: int | None = None
    draw_until_fit: bool | None = None
    draw_by_choice: bool | None = None
    reshuffle: bool | None = None
    action_cards: ActionCards | None = None
    chaining: Chaining | None = None
    eight_value: int | None = None
    ace_value: int | None = None
    face_value: int | None = None
    rounds: int | None = None
    """How many rounds the match lasts. Only one of this and `target` is ever set."""
    draw_up_to: int | None = None
    """Only ever set together with `draw_until_fit`."""
    short_deck: bool | None = None
    jokers: bool | None = None
    wild_on_wild: bool | None = None
    runs: bool | None = None
    plain_finish: bool | None = None
    must_call: bool | None = None
    lowest_wins: bool | None = None
    card_effects: CardEffects | None = None
    """The cards that do something other than in the set."""

    @property
    def changes(self) -> dict[str, Any]:
        """The rules that are set, by name."""
        return {name: value for name, value in vars(self).items() if value is not None}

    def followed_by(self, later: "HouseRules") -> Self:
        """These rules with later choices on top. A new target or round count replaces either."""
        kept = self.without_length() if later.target or later.rounds else self
        changes = later.changes
        if later.draw_until_fit is not None:
            changes["draw_up_to"] = later.draw_up_to
        if later.card_effects:
            changes["card_effects"] = by_group(
                by_card((self.card_effects or ()) + later.card_effects)
            )
        return replace(kept, **changes)

    def without(self, *names: str) -> Self:
        """These rules, with the named ones left as the set has them."""
        cleared: dict[str, Any] = dict.fromkeys(names)
        return replace(self, **cleared)

    def without_length(self) -> Self:
        """These rules with the rule set's own target."""
        return self.without("target", "rounds")

    def applied_to(self, rules: Rules) -> Rules:
        """The rule set with these changes."""
        if not (changes := self.changes):
            return rules
        if self.hand_size:
            changes["two_player_hand_size"] = self.hand_size
        effects = rules.card_effects
        if self.action_cards:
            # They take the place of the set's own action cards.
            effects = tuple(pair for pair in effects if pair[1] is Effect.WILD)
        changes["card_effects"] = effects + (self.card_effects or ())
        changed = replace(rules, **changes)
        if self.chaining is None and not changed.has_draw_cards:
            return replace(changed, chaining=Chaining.NONE)
        return changed
