"""Setups that the editor could have made, for property tests of the bot."""

from contextlib import suppress
from dataclasses import replace

from bot.games.house_rules import HouseRules
from bot.games.rule_book import HOUSE_RULES, NumberRule
from bot.games.setup import Pace, Setup
from engine.auto_play import AutoPlay
from engine.refusals import Refusal
from engine.rules import RULE_SETS
from tests.engine.random_play import random_effects


def random_setup(rng, players, **house):
    """A named set with any number of house rules that work for this many, and then `house`."""
    setup = Setup(rng.choice(list(RULE_SETS)), rng.choice(list(Pace)))
    setup = replace(setup, auto_play=rng.choice(list(AutoPlay)))
    share = rng.choice((0.1, 0.4, 0.9))
    changes = [_random_change(rng, rule) for rule in HOUSE_RULES if rng.random() < share]
    changes.insert(0, HouseRules(card_effects=random_effects(rng) or None))
    for change in (*changes, HouseRules(**house)):
        with suppress(Refusal):
            edited = setup.edited(change)
            edited.rules.check(players)
            setup = edited
    return setup


def _random_change(rng, rule):
    if isinstance(rule, NumberRule):
        return rule.set_to(rng.choice((*rule.usual, rule.least, rule.most)))
    return rng.choice(rule.values).sets
