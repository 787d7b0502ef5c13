"""A few quickly played rounds under any rules, from which the length of a match is estimated."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import add
from random import Random

from engine.auto_play import AutoPlay, least_auto_play
from engine.cards import Card, Suit
from engine.round import Round
from engine.rules import COUNTDOWN_FROM, Rules
from engine.scoring import ends_match

SAMPLED_MOVES = 6000
"""About how many moves are played for one table. Drawing a lobby waits for them."""
MOST_MOVES = 2 * SAMPLED_MOVES
"""A countdown is played on to its end, so that every lead is met, but not beyond this."""
SAMPLED_MATCHES = 150
FEWEST_MATCHES = 20
MOST_ROUNDS = 1500
"""Fewer matches are put together if they are so long that they need more rounds than this."""
LONGEST_MATCH = 150
_SUITS = tuple(Suit)


@dataclass(frozen=True, slots=True)
class SampleRound:
    """Who moved in a round, and what it added to the totals."""

    moves: tuple[tuple[int, AutoPlay | None], ...]
    """Each move's seat, and the least auto-play that would have made it, if any would."""
    points: tuple[int, ...]
    lead: int = 0
    """In a countdown, the highest total at the deal. Hands shrink as it grows."""


def sample_rounds(rules: Rules, seats: int) -> tuple[SampleRound, ...]:
    """The same rounds every time, whatever the length of the match."""
    return _sample_rounds(replace(rules, target=None, rounds=None), seats)


@lru_cache(maxsize=256)
def sample_matches(rules: Rules, seats: int) -> tuple[tuple[int, ...], ...]:
    """Whole matches, each put together at random and given as indexes into `sample_rounds`."""
    rounds, target, rng = sample_rounds(rules, seats), rules.target_for(seats), Random(0)
    by_lead = defaultdict(list)
    for index, sampled in enumerate(rounds):
        by_lead[sampled.lead].append(index)
    matches: list[tuple[int, ...]] = []
    used = 0
    while len(matches) < (SAMPLED_MATCHES if used < MOST_ROUNDS else FEWEST_MATCHES):
        totals, played = [0] * seats, list[int]()
        while len(played) < LONGEST_MATCH:
            lead = max(totals) if rules.countdown else 0
            played.append(rng.choice(by_lead.get(lead) or range(len(rounds))))
            totals = list(map(add, totals, rounds[played[-1]].points))
            if ends_match(rules, target, len(played), totals):
                break
        matches.append(tuple(played))
        used += len(played)
    return tuple(matches)


@lru_cache(maxsize=64)
def _sample_rounds(rules: Rules, seats: int) -> tuple[SampleRound, ...]:
    rounds: list[SampleRound] = []
    totals, moved = [0] * seats, 0
    while moved < (MOST_MOVES if any(totals) else SAMPLED_MOVES):
        table = Round.deal(rules, seats, len(rounds) % seats, f"sample{len(rounds)}", totals)
        moves, points, lead = _play(table), table.points(), max(totals)
        if rules.countdown:
            totals = list(map(add, totals, points))
            # Its length depends only on how the lead grows, whoever holds it.
            points = [max(totals) - lead] + [0] * (seats - 1)
            totals = [0] * seats if max(totals) >= COUNTDOWN_FROM else totals
        rounds.append(SampleRound(moves, tuple(points), lead))
        moved += len(moves)
    return tuple(rounds)


def _play(table: Round) -> tuple[tuple[int, AutoPlay | None], ...]:
    """Finish a round, and return its moves."""
    moves = []
    # Samples are cached, and equal moves that share one tuple take an eighth of the memory.
    shared = {
        (seat, rule): (seat, rule) for seat in range(len(table.hands)) for rule in (None, *AutoPlay)
    }
    while not table.over:
        playable, hand = table.playable(), table.hands[table.turn]
        may_draw, wilds = table.may_draw(playable), table.seat_rules[table.turn].wilds
        may_decline = may_draw or table.may_pass(playable)
        moves.append(shared[table.turn, least_auto_play(playable, wilds, len(hand), may_decline)])
        if playable:
            table.play_card(*_pick(table, playable))
        elif may_draw:
            table.draw()
        else:
            table.pass_turn()
    return tuple(moves)


def _pick(table: Round, playable: list[Card]) -> tuple[Card, Suit | None]:
    """Keep wild cards for last, and prefer a dear card of a suit that others are short of.

    That is as careful as the `normal` computer, near enough, and many times quicker.
    """
    rules, hand = table.seat_rules[table.turn], table.hands[table.turn]
    ordinary = [card for card in playable if card not in rules.wilds]
    if len(ordinary) == 1:
        return ordinary[0], None
    # A card in hand counts twice, since it also lets the player follow that suit later.
    seen = [card.suit for card in (*hand, *hand, *table.discards) if card not in rules.wilds].count
    if ordinary:
        return max(ordinary, key=lambda card: seen(card.suit) + rules.values[card] / 3), None
    return playable[0], max(_SUITS, key=seen)
