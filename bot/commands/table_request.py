"""What someone asked `start` for, and how that fits in the id of a button."""

from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

from bot.commands.options import SETUP_TYPES
from bot.games.refusals import UnknownButton
from bot.games.setup import Setup
from engine.opponents import Level
from engine.rules import MAX_PLAYERS, RULE_SETS

A_BOT = 0
"""Stands for an invited bot, which gets no invitation."""

# An id holds 100 characters, so each word is one letter. Buttons already sent carry these
# letters, and the house rules in this order, so neither may change.
_CODES = (
    "a=classic b=traditional c=hollywood d=action e=chaining f=party g=live h=hourly i=daily "
    "j=relaxed k=off l=forced m=obvious o=printed p=ranks q=none r=draw_twos s=all "
    "t=easy u=normal v=hard"
)
_WORDS = dict(code.split("=") for code in _CODES.split())
_LETTERS = {word: letter for letter, word in _WORDS.items()}
_HOUSE_RULES = (
    *("target", "hand_size", "draw_until_fit", "draw_by_choice", "reshuffle", "action_cards"),
    *("chaining", "eight_value", "ace_value", "face_value", "rounds"),
)


@dataclass(frozen=True)
class TableRequest:
    """A lobby that has yet to be opened."""

    setup: Setup
    computers: tuple[Level, ...] = ()
    invited_id: int | None = None
    """The member named by `invite`, or `A_BOT`."""


_REQUEST = TypeAdapter(TableRequest)


def request_token(request: TableRequest) -> str:
    """A request as one argument of a button's id."""
    setup = request.setup
    house = (getattr(setup.house, name) for name in _HOUSE_RULES)
    choices = (setup.rule_set, setup.pace, setup.auto_play, *house)
    return ".".join(
        ("".join(map(_write, request.computers)), *map(_write, (request.invited_id, *choices)))
    )


def parse_request(token: str) -> TableRequest:
    """The request that a token holds, if `start` could have been given it."""
    try:
        computers, *parts = token.split(".")
        invited_id, rule_set, pace, auto_play, *house = map(_read, parts)
        setup = {"rule_set": rule_set, "pace": pace, "auto_play": auto_play}
        request = _REQUEST.validate_python(
            {
                "setup": setup | {"house": dict(zip(_HOUSE_RULES, house, strict=True))},
                "computers": list(map(_read, computers)),
                "invited_id": invited_id,
            }
        )
    except ValueError:
        raise UnknownButton from None
    house_rules = request.setup.house.changes
    if (
        rule_set not in RULE_SETS
        or len(computers) >= MAX_PLAYERS
        or not all(_in_range(name, value) for name, value in house_rules.items())
    ):
        raise UnknownButton
    return request


def _write(value: str | int | None) -> str:
    if value is None:
        return ""
    return _LETTERS[value] if isinstance(value, str) else str(int(value))


def _read(text: str) -> str | None:
    return _WORDS.get(text, text or None)


def _in_range(name: str, value: int) -> bool:
    option: Any = SETUP_TYPES.get(name)
    return not hasattr(option, "max_value") or bool(option.min_value <= value <= option.max_value)
