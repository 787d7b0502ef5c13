"""What someone asked `start` for, and how that fits in the id of a button.

An id holds 100 characters, so words become letters and house rules are packed into numbers.
Buttons already sent carry these codes, so none of them may change.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from functools import reduce

from pydantic import TypeAdapter

from bot.games.house_rules import HouseRules
from bot.games.refusals import UnknownButton
from bot.games.rule_book import HOUSE_RULES, ChoiceRule, NumberRule
from bot.games.setup import Pace, Setup
from engine.auto_play import AutoPlay
from engine.cards import CARDS
from engine.effects import Effect, by_card, by_group
from engine.opponents import Level
from engine.rules import MAX_PLAYERS, RULE_SETS

A_BOT = 0
"""Stands for an invited bot, which gets no invitation."""

_CODES = (
    "a=classic b=traditional c=hollywood d=action e=chaining f=party g=live h=hourly i=daily "
    "j=relaxed k=off l=forced m=obvious o=printed p=ranks q=none r=draw_twos s=all "
    "t=easy u=normal v=hard w=mau_mau x=switch y=pesten z=countdown"
)
_WORDS = dict(code.split("=") for code in _CODES.split())
_LETTERS = {word: letter for letter, word in _WORDS.items()}
_EFFECT_CODES = {
    Effect.DRAW_ONE: 1,
    Effect.DRAW_TWO: 2,
    Effect.DRAW_THREE: 3,
    Effect.DRAW_FOUR: 4,
    Effect.DRAW_FIVE: 5,
    Effect.PLAIN: 6,
    Effect.WILD: 7,
    Effect.CANCEL: 8,
    Effect.SKIP: 9,
    Effect.REVERSE: 10,
    Effect.AGAIN: 11,
}
_EFFECTS = {code: effect for effect, code in _EFFECT_CODES.items()}
_CARD_BASES = [12] * len(CARDS)
_RULES = sorted(HOUSE_RULES, key=lambda rule: rule.slot)
_RULE_BASES = [1024 if isinstance(rule, NumberRule) else 8 for rule in _RULES]
_SPELLED_OUT = (
    *("target", "hand_size", "draw_until_fit", "draw_by_choice", "reshuffle", "action_cards"),
    *("chaining", "eight_value", "ace_value", "face_value", "rounds"),
)
"""The house rules in a button sent by release 1.1, which gave each a part of its own."""


@dataclass(frozen=True)
class TableRequest:
    """A lobby that has yet to be opened."""

    setup: Setup
    computers: tuple[Level, ...] = ()
    invited_id: int | None = None
    """The member named by `invite`, or `A_BOT`."""


def request_token(request: TableRequest) -> str:
    """A request as one argument of an id: 63 characters at most, and the invited member's id."""
    setup = request.setup
    effects = by_card(setup.house.card_effects or ())
    card_codes = [_EFFECT_CODES[effects[card]] if card in effects else 0 for card in CARDS]
    parts = (
        "".join(_LETTERS[level] for level in request.computers),
        "" if request.invited_id is None else str(request.invited_id),
        "".join(_LETTERS[word] for word in (setup.rule_set, setup.pace, setup.auto_play)),
        _pack([_code_of(rule, setup.house) for rule in _RULES], _RULE_BASES),
        _pack(card_codes, _CARD_BASES),
    )
    return ".".join(parts)


def parse_request(token: str) -> TableRequest:
    """The request that a token holds, if `start` and the editor could have made it."""
    try:
        computers, invited, *parts = token.split(".")
        if len(parts) > len(_SPELLED_OUT):
            return parse_request(request_token(_spelled_out(token)))
        letters, rules, cards = parts
        rule_set, pace, auto_play = (_WORDS[letter] for letter in letters)
        setup = Setup(rule_set, Pace(pace), _house_rules(rules, cards), AutoPlay(auto_play))
        levels = tuple(Level(_WORDS[letter]) for letter in computers)
        request = TableRequest(setup, levels, int(invited) if invited else None)
    except (ValueError, LookupError, OverflowError):
        raise UnknownButton from None
    if rule_set not in RULE_SETS or len(levels) >= MAX_PLAYERS:
        raise UnknownButton
    return request


def _spelled_out(token: str) -> TableRequest:
    computers, *parts = token.split(".")
    invited_id, rule_set, pace, auto_play, *house = (_WORDS.get(p, p or None) for p in parts)
    setup = {"rule_set": rule_set, "pace": pace, "auto_play": auto_play}
    return TypeAdapter(TableRequest).validate_python(
        {
            "setup": setup | {"house": dict(zip(_SPELLED_OUT, house, strict=True))},
            "computers": [_WORDS[letter] for letter in computers],
            "invited_id": invited_id,
        }
    )


def _code_of(rule: ChoiceRule | NumberRule, house: HouseRules) -> int:
    if isinstance(rule, NumberRule):
        return getattr(house, rule.name) or 0
    value = rule.value_in(house)
    return value.code if value else 0


def _house_rules(rules: str, cards: str) -> HouseRules:
    changes = [
        rule.set_to(code)
        if isinstance(rule, NumberRule)
        else {value.code: value.sets for value in rule.values}[code]
        for rule, code in zip(_RULES, _unpack(rules, _RULE_BASES), strict=True)
        if code
    ]
    codes = zip(CARDS, _unpack(cards, _CARD_BASES), strict=True)
    effects = by_group({card: _EFFECTS[code] for card, code in codes if code})
    return reduce(HouseRules.followed_by, changes, HouseRules(card_effects=effects or None))


def _pack(digits: list[int], bases: list[int]) -> str:
    """Digits as one number in base 64. The first is the lowest, so more can be added later.

    A digit that is too large is written as the largest, which no rule accepts when it is read.
    """
    number = 0
    for digit, base in zip(reversed(digits), reversed(bases), strict=True):
        number = number * base + min(digit, base - 1)
    return urlsafe_b64encode(number.to_bytes((number.bit_length() + 7) // 8)).decode().rstrip("=")


def _unpack(text: str, bases: list[int]) -> list[int]:
    number, digits = int.from_bytes(urlsafe_b64decode(text + "==")), []
    for base in bases:
        number, digit = divmod(number, base)
        digits.append(digit)
    if number:
        raise ValueError(text)
    return digits
