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
from engine.rules import ActionCards, Chaining

FOLLOW_DISCORD = "discord"

Target = Range[int, 25, 1000]
Rounds = Range[int, 1, 20]
HandSize = Range[int, 1, 25]
CardValue = Range[int, 1, 100]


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

_SETUP_DESCRIPTIONS = {
    "rules": translatable("The rule set"),
    "target": translatable("The points that win the match"),
    "rounds": translatable("End the match after this many rounds, in place of a target"),
    "pace": translatable("How long a turn may take"),
    "auto_play": translatable("Which turns the bot plays for people who aren't looking"),
    "hand_size": translatable("House rule: the cards dealt to each player"),
    "drawing": translatable("House rule: how many cards to draw when nothing fits"),
    "draw_by_choice": translatable("House rule: may a player draw though a card fits?"),
    "reshuffle": translatable("House rule: do the discards refill an empty stock?"),
    "action_cards": translatable("House rule: which cards skip, reverse and draw two"),
    "chaining": translatable("House rule: what passes a Draw Two on"),
    "eight_value": translatable("House rule: the points that an eight counts"),
    "ace_value": translatable("House rule: the points that an ace counts"),
    "face_value": translatable(
        "House rule: the points for J, Q and K, or the action cards in their place"
    ),
}
_SETUP_CHOICES: dict[str, list[Choice[str]]] = {
    "rules": RULE_SETS,
    "pace": PACES,
    "auto_play": [
        _described(AUTO_PLAY_NAMES[rule], AUTO_PLAY_PITCHES[rule], rule.value) for rule in AutoPlay
    ],
    "drawing": [
        Choice(name=translatable("One card"), value="one"),
        Choice(name=translatable("Until a card fits"), value="until_fit"),
    ],
    "action_cards": [
        Choice(name=translatable("No action cards"), value=ActionCards.NONE.value),
        Choice(
            name=translatable("Action cards replace J, Q and K"), value=ActionCards.PRINTED.value
        ),
        Choice(name=translatable("Queens, aces and twos act"), value=ActionCards.RANKS.value),
    ],
    "chaining": [
        Choice(name=translatable("Nothing passes it on"), value=Chaining.NONE.value),
        Choice(name=translatable("Another Draw Two"), value=Chaining.DRAW_TWOS.value),
        Choice(
            name=translatable("A Draw Two, or a Skip or Reverse of its suit"),
            value=Chaining.ALL.value,
        ),
    ],
}


SETUP_TYPES: dict[str, Any] = dict.fromkeys(_SETUP_DESCRIPTIONS, str) | {
    "target": Target,
    "rounds": Rounds,
    "hand_size": HandSize,
    "draw_by_choice": bool,
    "reshuffle": bool,
    **dict.fromkeys(("eight_value", "ace_value", "face_value"), CardValue),
}
_FIRST_HOUSE_RULE = list(_SETUP_DESCRIPTIONS).index("hand_size")


def with_setup_options(
    handler: Handler,
) -> Callable[Concatenate[discord.Interaction, ...], Coroutine[Any, Any, None]]:
    """As `answered`, and add the options that choose rules and pace.

    The handler gets them as one `SetupOverrides`, after the context and before its own options.
    """

    @functools.wraps(handler)
    async def gathered(context: InteractionContext, /, **given: Any) -> None:
        setup = {name: given.pop(name, None) for name in SETUP_TYPES}
        await handler(context, _overrides_from(setup), **given)

    # discord.py reads a command's options from its signature.
    first, _, *own = inspect.signature(handler).parameters.values()
    shared = [
        Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, default=None, annotation=kind | None)
        for name, kind in SETUP_TYPES.items()
    ]
    shared[_FIRST_HOUSE_RULE:_FIRST_HOUSE_RULE] = own
    gathered.__signature__ = inspect.Signature([first, *shared])  # type: ignore[attr-defined]
    with_choices = app_commands.choices(**_SETUP_CHOICES)(answered(gathered))
    return app_commands.describe(**_SETUP_DESCRIPTIONS)(with_choices)


def _overrides_from(given: dict[str, Any]) -> SetupOverrides:
    if given["target"] and given["rounds"]:
        raise TargetAndRounds
    drawing, actions, chaining = given["drawing"], given["action_cards"], given["chaining"]
    as_given = ("target", "rounds", "hand_size", "draw_by_choice", "reshuffle")
    values = ("eight_value", "ace_value", "face_value")
    house = HouseRules(
        draw_until_fit=drawing and drawing == "until_fit",
        action_cards=actions and ActionCards(actions),
        chaining=chaining and Chaining(chaining),
        **{name: given[name] for name in (*as_given, *values)},
    )
    pace, auto_play = given["pace"], given["auto_play"]
    return SetupOverrides(
        given["rules"], pace and Pace(pace), house, auto_play and AutoPlay(auto_play)
    )
