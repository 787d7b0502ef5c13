"""How a table's rules differ from the set that they are named after."""

from collections.abc import Mapping

from bot.games.rule_book import (
    ACTION_CARDS,
    HAND_SIZE,
    HOUSE_RULES,
    ROUNDS,
    TARGET,
    ChoiceRule,
    NumberRule,
)
from bot.games.setup import Setup
from bot.locales import translatable
from bot.render.card_groups import cards_name
from bot.render.cards import EFFECT_NAMES
from bot.render.context import RenderContext
from engine.cards import Card
from engine.effects import Effect
from engine.rules import MIN_PLAYERS, RULE_SETS, Rules

_NAMES = {Effect.PLAIN: translatable("No effect"), **EFFECT_NAMES}


def effect_name(say: RenderContext, effect: Effect) -> str:
    """An effect, or the lack of one, in a word or two."""
    return say(_NAMES[effect])


def setting(say: RenderContext, name: str, value: object) -> str:
    """A rule or some cards, and how they are played: "Deck: 32 cards"."""
    return say("{rule}: {value}", rule=name, value=value)


def effect_settings(say: RenderContext, effects: Mapping[Card, Effect], rules: Rules) -> list[str]:
    """What these cards do, in a few words for each effect: "Sevens and Kings: Again"."""
    return [
        setting(say, cards_name(say, cards, rules, by_face=False), effect_name(say, effect))
        for effect in Effect
        if (cards := [card for card in effects if effects[card] is effect])
    ]


def differences(say: RenderContext, setup: Setup) -> list[str]:
    """Each way in which play differs from the set's. The match's length is not one of them."""
    rules, usual = setup.rules, RULE_SETS[setup.rule_set]
    changed = {
        card: effect
        for card in rules.deck
        if (effect := rules.effects.get(card, Effect.PLAIN))
        is not usual.effects.get(card, Effect.PLAIN)
    }
    told = effect_settings(say, changed, rules)
    for rule in HOUSE_RULES:
        # The cards above already say all that these three change, or the length does.
        if rule not in (TARGET, ROUNDS, ACTION_CARDS) and (
            value := _change(say, rule, rules, usual)
        ):
            told.append(setting(say, say(rule.label), value))
    return told


def _change(
    say: RenderContext, rule: ChoiceRule | NumberRule, rules: Rules, usual: Rules
) -> str | None:
    if isinstance(rule, ChoiceRule):
        value = rule.value_in(rules)
        return say(value.label) if value and value != rule.value_in(usual) else None
    number = getattr(rules, rule.name)
    for_two = rules.cards_dealt(MIN_PLAYERS) != usual.cards_dealt(MIN_PLAYERS)
    differs = number != getattr(usual, rule.name) or (rule is HAND_SIZE and for_two)
    return str(number) if differs else None
