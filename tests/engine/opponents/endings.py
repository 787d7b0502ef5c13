"""Endings in which every card is known."""

from collections import Counter
from dataclasses import replace
from random import Random

from engine.match import Match
from engine.opponents.ending import is_known
from engine.rules import NO_TARGET
from tests.engine.notation import match_at, position
from tests.engine.random_play import all_cards, positions, random_rules


def ending(hands, top, rules="classic", totals=None, target=100):
    """A match with these hands, an empty stock and every other card discarded."""
    table = position(hands, top, rules=rules)
    table.discards[:0] = (Counter(table.rules.pack(2)) - Counter(all_cards(table))).elements()
    return match_at(table, totals, target)


def random_endings(count):
    """Small known endings with a choice to make, under any rules, in matches with no target."""
    for number in range(count):
        rng = Random(number)
        rules = replace(random_rules(rng, 2), reshuffle=False, rounds=9)
        match = Match.start(rules, 2, str(number))
        for _ in positions(match, 3):
            pass
        table = match.round
        if match.summaries:
            continue
        for hand in table.hands:
            table.stock += hand[:-5]
            del hand[:-5]
        table.discards[:0], table.stock = table.stock, []
        table.in_run = False
        view = match.view(table.turn)
        assert is_known(view)
        assert view.public.target == NO_TARGET
        if len(view.choices) > 1:
            yield match
