from dataclasses import replace
from random import Random

import pytest

from benchmarks.opponents import PLAYERS, play_match
from benchmarks.review import run_here
from engine.coaching import reasons
from engine.coaching import review as reviewing
from engine.coaching.decisions import Decision, decisions
from engine.coaching.review import LOOKS, MOST_DECISIONS, TRIAL_WORK, review
from engine.coaching.trials import Gains, Trial
from engine.match import Match
from engine.moves import CALL, MOVES, DeclareSuit
from engine.opponents.ending import Outcome
from engine.opponents.playout import bold, wary
from engine.replay import replay_match
from engine.rules import Rules
from tests.engine.notation import full_match, written
from tests.engine.opponents.endings import ending
from tests.engine.random_play import positions, random_rules


@pytest.fixture
def brief_looks(monkeypatch):
    brief = [
        replace(look, work=look.work // 4, most_work_each=look.most_work_each // 4)
        for look in LOOKS
    ]
    monkeypatch.setattr(reviewing, "LOOKS", brief)


def decision(hands, made, match=None):
    view = (match or full_match(hands, "5C")).view(0)
    return Decision(view, MOVES[made], tuple(m for m in view.choices if m != MOVES[made]))


WASTED_EIGHT = decision("8D 9C | 2S 3S 4S 6S 7S", "8D=H")
SAVED_EIGHT = decision("8D 9C | 2S 3S 4S 6S 7S", "9C")


@pytest.mark.usefixtures("brief_looks")
async def test_a_blunder_is_found_and_a_good_move_is_not():
    found = await review([SAVED_EIGHT, WASTED_EIGHT], "seed", run_here)
    (mistake,) = found.mistakes
    assert (found.decisions, str(mistake.made), str(mistake.better)) == (2, "8D=H", "9C")
    assert mistake.points > 10
    assert found == await review([SAVED_EIGHT, WASTED_EIGHT], "seed", run_here)


@pytest.mark.usefixtures("brief_looks")
async def test_at_most_three_are_shown_and_the_costliest_is_first():
    costs = [m.points for m in (await review([WASTED_EIGHT] * 5, "seed", run_here)).mistakes]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)


@pytest.mark.usefixtures("brief_looks")
async def test_a_choice_between_equal_moves_is_never_flagged():
    even = decision("JC QC 2D 3H | 2S 3S 4S 6S 7S", "JC")
    assert (await review([even] * 20, "seed", run_here)).mistakes == ()


async def test_a_match_without_decisions_has_nothing_wrong():
    assert await review([], "seed", run_here) == reviewing.Review(0, ())


async def test_a_known_ending_is_judged_exactly_and_the_line_is_the_reason():
    match = ending("3D 6D QD QH KH | QC KC KD", "6H")
    good, bad = decision("", "6D", match), decision("", "QH", match)
    (mistake,) = (await review([good, bad], "seed", run_here)).mistakes
    assert (str(mistake.made), mistake.points, mistake.decides_match) == ("QH", 10, False)
    assert mistake.reason.line[0].move == mistake.better
    assert mistake.reason.outcome == Outcome(0, mistake.outcome.points + 10)


@pytest.mark.parametrize(("total", "decides"), [(0, [False]), (78, [True]), (99, [])])
async def test_points_lost_in_a_match_that_is_won_anyway_are_no_mistake(total, decides):
    match = ending("4H 8D | 9H KD QD", "4C", totals=(total, 0))
    found = await review([decision("", "4H", match)], "seed", run_here)
    assert [mistake.decides_match for mistake in found.mistakes] == decides


async def test_of_an_ending_too_big_to_solve_nothing_is_said(monkeypatch):
    monkeypatch.setattr(reviewing, "ENDING_POSITIONS", 5)
    bad = decision("", "QH", ending("3D 6D QD QH KH | QC KC KD", "6H"))
    assert (await review([bad], "seed", run_here)).mistakes == ()


@pytest.mark.usefixtures("brief_looks")
async def test_a_forgotten_call_is_a_mistake():
    rules = Rules(two_player_hand_size=2, must_call=True)
    view = full_match("9C 8D | 2S 3S", "5C", rules=rules).view(0)
    (mistake,) = (await review([Decision(view, MOVES["9C"], (CALL,))], "seed", run_here)).mistakes
    assert (mistake.better, mistake.reason) == (CALL, reasons.AvoidsPenalty(2))


def inventing(points, match, trials, wary_points=None):
    async def run(job, done):
        if not isinstance(job, Trial):
            return job()
        trials.append((job, done))
        gains = Gains(wary_points if job.player is wary and wary_points else points, match)
        return dict.fromkeys(job.decision.alternatives, gains)

    return run


async def test_a_move_that_is_worse_with_only_one_of_the_two_players_is_not_flagged():
    run = inventing([29, 31] * 30, [29, 31] * 30, [], wary_points=[-1, 1] * 30)
    assert (await review([WASTED_EIGHT], "seed", run)).mistakes == ()


async def test_a_move_that_hard_would_make_is_not_flagged_whatever_trials_say():
    run = inventing([29, 31] * 30, [29, 31] * 30, [])
    assert (await review([SAVED_EIGHT], "seed", run)).mistakes == ()


@pytest.mark.parametrize(
    ("points", "match", "flagged"),
    [
        ([9, 11] * 30, [9, 11] * 30, True),
        ([1, 3] * 30, [1, 3] * 30, False),
        ([-190, 210] * 30, [9, 11] * 30, False),
        ([9, 11] * 30, [-9, -11] * 30, False),
        ([9, 11], [9, 11], False),
    ],
    ids=["clear", "trifling", "noisy", "right for the match", "too few samples"],
)
async def test_only_a_clear_cost_is_reported(points, match, flagged):
    found = await review([WASTED_EIGHT], "seed", inventing(points, match, []))
    assert bool(found.mistakes) == flagged


async def test_the_work_is_bounded_comes_in_small_new_trials_and_tells_its_progress():
    trials = []
    many = [SAVED_EIGHT] * 3000 + [WASTED_EIGHT] * MOST_DECISIONS
    found = await review(many, "seed", inventing([9, 11], [9, 11], trials))
    assert found.decisions == MOST_DECISIONS
    assert {trial.decision.made for trial, _ in trials} == {WASTED_EIGHT.made}
    assert sum(trial.work for trial, _ in trials) <= 2 * sum(look.work for look in LOOKS)
    assert max(trial.work for trial, _ in trials) <= TRIAL_WORK
    assert len({trial.seed for trial, _ in trials}) == len(trials)
    progress = [done for _, done in trials]
    assert progress == sorted(progress)
    assert 0 < progress[0] < progress[-1] < 1


@pytest.mark.parametrize("number", range(30))
def test_every_decision_under_any_rules_can_be_tried(number):
    rules = random_rules(Random(number), 3)
    match = Match.start(rules, 3, "seed")
    for _ in positions(match, 40):
        if match.summaries:
            break
    (played,) = replay_match(rules, 3, "seed", [(match.summaries or [match])[0].log])
    for one in decisions(played, 0, lambda _step: True):
        assert one.made in one.view.legal_moves
        assert set(one.alternatives) <= set(one.view.legal_moves) - {one.made}
        assert one.alternatives == (CALL,) or len(one.alternatives) == len(one.view.choices) - 1
        assert tuple(Trial(one, 1, "seed", (bold, wary)[number % 2])()) == one.alternatives


def test_forced_moves_and_moves_made_for_the_player_are_left_out():
    match = play_match(Rules(rounds=1), [PLAYERS["easy"]] * 2, "seed")
    (played,) = replay_match(Rules(rounds=1), 2, "seed", [match.log])
    real = [view.public.step for view, _ in played.moves_by(0) if len(view.choices) > 1]
    kept = decisions(played, 0, lambda step: step != real[1])
    assert [one.view.public.step for one in kept] == real[:1] + real[2:]


def test_an_eight_and_the_suit_named_after_it_are_one_decision():
    match = Match.start(Rules(rounds=1), 2, "seed")
    for _ in positions(match, 500):
        pass
    (played,) = replay_match(Rules(rounds=1), 2, "seed", [match.log])
    named = next(step for step in played.steps if isinstance(step.move, DeclareSuit))
    eight = played.steps[named.number - 1]

    def made_by(*steps):
        own = [step.number for step in steps]
        return written(one.made for one in decisions(played, named.seat, own.__contains__))

    assert made_by(eight, named) == f"{eight.move}{named.move}"
    assert made_by(eight) == ""
    assert made_by(named) == str(named.move)
