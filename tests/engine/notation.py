"""Positions and moves written in the notation of the rules."""

from collections import Counter

import pytest

from engine.cards import parse_cards
from engine.match import Checkpoint, Match
from engine.moves import MOVES
from engine.round import Round
from engine.rules import RULE_SETS
from tests.engine.random_play import all_cards


def position(hands, top, stock="", rules="classic", totals=None, **state):
    """Seat 0 to move. Bars part the hands; the first stock card and last of `top` are on top."""
    discards = parse_cards(top)
    rules = RULE_SETS.get(rules, rules)
    if totals:
        state["seat_rules"] = tuple(map(rules.for_total, totals))
    return Round(
        rules=rules,
        hands=[parse_cards(hand) for hand in hands.split("|")],
        stock=parse_cards(stock)[::-1],
        discards=discards,
        **{"suit": discards[-1].suit, "turn": 0, "seed": "scenario"} | state,
    )


def match_at(table, totals=None, target=100, **checkpoint):
    """A match whose current round is this position."""
    players = len(table.hands)
    match = Match(
        Checkpoint(
            table.rules, "scenario", target, totals or (0,) * players, players - 1, **checkpoint
        )
    )
    match.round, match.starter = table, table.discards[-1]
    return match


def full_match(hands, top, stock="", rules="classic"):
    """A match dealt these hands, with every card not named at the bottom of the stock."""
    table = position(hands, top, stock, rules)
    rest = Counter(table.rules.pack(len(table.hands))) - Counter(all_cards(table))
    table.stock[:0] = rest.elements()
    return match_at(table)


def play(table, moves):
    """Make each move for whoever is on turn, in a round or a match, and return all the events."""
    events = []
    for move in moves.split():
        if isinstance(table, Match):
            events += table.apply(table.round.turn, MOVES[move]).events
        else:
            events += table.apply(MOVES[move])
    return events


def written(items):
    """Cards or moves in notation."""
    return " ".join(map(str, items))


def offered(table):
    """The legal moves in notation."""
    return written(table.legal_moves())


def assert_refused(table, move, reason):
    """The move raises this refusal, or one of this class, and changes nothing."""
    before = table.copy()
    with pytest.raises(reason if isinstance(reason, type) else type(reason)) as refused:
        table.apply(MOVES.get(move, move))
    assert isinstance(reason, type) or refused.value == reason
    assert table == before
