"""Random valid tables and random play on them, for the property tests."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from hypothesis import HealthCheck, assume, settings
from hypothesis import strategies as st

from engine.effects import GROUPS, Effect
from engine.match import Match
from engine.refusals import Refusal
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, RULE_SETS, ActionCards, Chaining, Rules

_HAND_SIZES = st.integers(1, 8) | st.integers(1, 25)
_HOUSE_RULES = st.builds(
    Rules,
    hand_size=_HAND_SIZES,
    two_player_hand_size=_HAND_SIZES,
    target=st.none() | st.integers(25, 150),
    rounds=st.none() | st.none() | st.integers(1, 4),
    draw_until_fit=st.booleans(),
    draw_by_choice=st.booleans(),
    reshuffle=st.booleans(),
    action_cards=st.sampled_from(ActionCards),
    chaining=st.sampled_from(Chaining),
    doubled=st.booleans(),
    eight_value=st.integers(0, 100),
    ace_value=st.integers(0, 20),
    face_value=st.integers(0, 20),
)


def seeded(examples):
    """Hypothesis settings that try the same examples on every run."""
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow, HealthCheck.filter_too_much],
    )


@st.composite
def matches(draw):
    """A match just dealt, under a named rule set or any valid house rules."""
    rules = draw(_HOUSE_RULES | st.sampled_from(list(RULE_SETS.values())[:6]))
    players = draw(st.integers(MIN_PLAYERS, MAX_PLAYERS))
    try:
        return Match.start(rules, players, f"secret-{draw(st.integers(0, 10**9))}")
    except Refusal:
        assume(False)


def random_effects(rng):
    """Effects for a few groups of cards or, now and then, for very many."""
    ranks = [name for name, cards in GROUPS.items() if len(cards) == 4]
    count = rng.choice((0, 1, 2, 3, 4, 6, 20))
    names = [rng.choice(rng.choice((ranks, ranks, list(GROUPS), ["JK"]))) for _ in range(count)]
    return tuple((name, rng.choice(list(Effect))) for name in names)


def random_rules(rng, players):
    """Any rules that work for this many players: a named set, with any number of changes."""
    while True:
        base = rng.choice(list(RULE_SETS.values()))
        flags = [name for name, value in vars(Rules()).items() if isinstance(value, bool)]
        changes = {name: rng.random() < 0.5 for name in flags if name != "countdown"} | {
            "hand_size": rng.randint(1, rng.choice((8, 25))),
            "two_player_hand_size": rng.randint(1, rng.choice((8, 25))),
            "target": rng.randint(25, 150),
            "rounds": rng.choice((None, 1, 2, 4)),
            "draw_up_to": rng.choice((1, 3)),
            "action_cards": rng.choice(list(ActionCards)),
            "chaining": rng.choice(list(Chaining)),
            "card_effects": base.card_effects + random_effects(rng),
            "eight_value": rng.randint(0, 100),
            "ace_value": rng.randint(0, 20),
            "face_value": rng.randint(0, 20),
        }
        share = rng.choice((0.2, 0.5, 0.9))
        rules = replace(base, **{k: v for k, v in changes.items() if rng.random() < share})
        with suppress(Refusal):
            rules.check(players)
            return rules


@st.composite
def any_matches(draw):
    """A match just dealt, under any rules that work."""
    players, seed = draw(st.integers(MIN_PLAYERS, MAX_PLAYERS)), draw(st.integers(0, 10**9))
    return Match.start(random_rules(Random(seed), players), players, f"secret-{seed}")


def positions(match, most):
    """Play at random, yielding the generator of chance before each of the first `most` moves."""
    rng = Random(match.checkpoint.seed)
    while not match.over and match.step < most:
        yield rng
        match.apply(match.round.turn, rng.choice(match.round.legal_moves()))


def all_cards(table):
    """Every card of a round, sorted."""
    return sorted(card for pile in (*table.hands, table.stock, table.discards) for card in pile)


def with_other_secrets(match, seat, rng):
    """The match with another seed, and the cards that `seat` can't see in other places."""
    twin = match.copy()
    twin.round.seed = "another"
    piles = [twin.round.stock, *(hand for i, hand in enumerate(twin.round.hands) if i != seat)]
    hidden = [card for pile in piles for card in pile]
    rng.shuffle(hidden)
    for pile in piles:
        pile[:] = [hidden.pop() for _ in pile]
    return twin
