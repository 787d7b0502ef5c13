"""The options and choices that several commands share."""

import functools
import inspect
from collections.abc import Callable, Coroutine
from inspect import Parameter
from typing import Any, Concatenate

import discord
from discord import app_commands
from discord.app_commands import Choice, Range, locale_str

from bot.commands.interaction.boundary import answered
from bot.commands.interaction.buttons import Handler
from bot.commands.interaction.context import InteractionContext
from bot.games.refusals import TargetAndRounds
from bot.games.rule_book import HOUSE_RULES, ROUNDS, TARGET, ChoiceRule, NumberRule
from bot.games.setup import HouseRules, Pace, SetupOverrides
from bot.locales import languages, translatable
from bot.render.cards import SUIT_NAMES
from bot.render.rules import (
    AUTO_PLAY_NAMES,
    AUTO_PLAY_PITCHES,
    LEVEL_NAMES,
    PACE_NAMES,
    PACE_TIMES,
    RULE_SET_NAMES,
    RULE_SET_PITCHES,
)
from engine.auto_play import AutoPlay

FOLLOW_DISCORD = "discord"

Rounds = Range[int, 1, 20]


def _described(name: str, description: str, value: str) -> Choice[str]:
    text = locale_str(f"{name}: {description}", parts=(name, description))
    return Choice(name=text, value=value)


SUITS = [Choice(name=name, value=suit.name.lower()) for suit, name in SUIT_NAMES.items()]
LEVELS = [Choice(name=name, value=level.value) for level, name in LEVEL_NAMES.items()]
RULE_SETS = [_described(name, RULE_SET_PITCHES[key], key) for key, name in RULE_SET_NAMES.items()]
PACES = [_described(PACE_NAMES[pace], PACE_TIMES[pace], pace.value) for pace in Pace]
LANGUAGES = [
    Choice(name=translatable("Same as Discord"), value=FOLLOW_DISCORD),
    *(Choice(name=name, value=code) for code, name in languages().items()),
]

_RULES = {rule.name: rule for rule in HOUSE_RULES if rule.option}
_LENGTHS = (TARGET.name, ROUNDS.name)
_SETUP_DESCRIPTIONS = {
    "rules": translatable("The rule set"),
    **{name: _RULES[name].option or "" for name in _LENGTHS},
    "pace": translatable("How long a turn may take"),
    "auto_play": translatable("Which turns the bot plays for people who aren't looking"),
    **{name: rule.option or "" for name, rule in _RULES.items()},
}
_SETUP_CHOICES: dict[str, list[Choice[str]]] = {
    "rules": RULE_SETS,
    "pace": PACES,
    "auto_play": [
        _described(AUTO_PLAY_NAMES[rule], AUTO_PLAY_PITCHES[rule], rule.value) for rule in AutoPlay
    ],
    **{
        name: [Choice(name=value.label, value=str(value.key)) for value in rule.values]
        for name, rule in _RULES.items()
        if isinstance(rule, ChoiceRule) and isinstance(rule.values[0].key, str)
    },
}
_FIRST_HOUSE_RULE = list(_SETUP_DESCRIPTIONS).index("hand_size")


def _option_type(name: str) -> Any:
    if isinstance(rule := _RULES.get(name), NumberRule):
        return Range[int, rule.least, rule.most]
    return str if name in _SETUP_CHOICES else bool


def with_setup_options(
    handler: Handler,
) -> Callable[Concatenate[discord.Interaction, ...], Coroutine[Any, Any, None]]:
    """As `answered`, and add the options that choose rules and pace.

    The handler gets them as one `SetupOverrides`, after the context and before its own options.
    """

    @functools.wraps(handler)
    async def gathered(context: InteractionContext, /, **given: Any) -> None:
        setup = {name: given.pop(name, None) for name in _SETUP_DESCRIPTIONS}
        await handler(context, _overrides_from(setup), **given)

    # discord.py reads a command's options from its signature.
    first, _, *own = inspect.signature(handler).parameters.values()
    shared = [
        Parameter(
            name,
            Parameter.POSITIONAL_OR_KEYWORD,
            default=None,
            annotation=_option_type(name) | None,
        )
        for name in _SETUP_DESCRIPTIONS
    ]
    shared[_FIRST_HOUSE_RULE:_FIRST_HOUSE_RULE] = own
    gathered.__signature__ = inspect.Signature([first, *shared])  # type: ignore[attr-defined]
    with_choices = app_commands.choices(**_SETUP_CHOICES)(answered(gathered))
    return app_commands.describe(**_SETUP_DESCRIPTIONS)(with_choices)


def _overrides_from(given: dict[str, Any]) -> SetupOverrides:
    if given["target"] and given["rounds"]:
        raise TargetAndRounds
    house = HouseRules()
    for name, rule in _RULES.items():
        if given[name] is not None:
            house = house.followed_by(rule.set_to(given[name]))
    pace, auto_play = given["pace"], given["auto_play"]
    return SetupOverrides(
        given["rules"], pace and Pace(pace), house, auto_play and AutoPlay(auto_play)
    )
