"""No dodge earns a better record than just playing the same deals."""

from functools import cache

import pytest

from tests.games import dodges

SEEDS = range(40)
pytestmark = pytest.mark.slow


@cache
def honest(alone):
    return dodges.record_of(dodges.honest, SEEDS, alone=alone)


@pytest.mark.parametrize("dodge", [*dodges.AMONG_PEOPLE, *dodges.AGAINST_A_COMPUTER])
def test_a_dodge_does_not_beat_the_honest_record(dodge):
    alone = dodge in dodges.AGAINST_A_COMPUTER
    fair, dodged = honest(alone), dodges.record_of(dodge, SEEDS, alone=alone)
    assert 0 < fair.wins < fair.matches == len(SEEDS)
    assert dodged.wins <= fair.wins
    assert dodged.win_rate <= fair.win_rate
    assert dodged.rating_change <= fair.rating_change
