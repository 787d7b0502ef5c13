"""The lobby's estimate of a match's length."""

import re
from random import Random

import pytest

from benchmarks.match_length import play
from bot.games.estimates import match_length
from bot.games.house_rules import HouseRules
from bot.games.lobby_notes import LobbyNotes
from bot.games.setup import Pace, Setup
from tests.random_setups import random_setup
from tests.world import text_of


def range_in(message):
    least, most, unit = re.search(r"Takes (\d+)–(\d+) (\w+)", text_of(message)).groups()
    return int(least), int(most), unit


@pytest.mark.parametrize("seed", range(10))
def test_any_table_has_a_range_and_more_rounds_take_longer(seed):
    rng = Random(seed)
    seats = rng.randint(2, 7)
    setup = random_setup(rng, seats)
    hours = tuple(rng.choice((None, 0, 8, -5)) for _ in range(rng.randint(1, seats)))
    short, long = (match_length(setup.edited(HouseRules(rounds=n)), hours, seats) for n in (1, 5))
    assert 0 < short.least <= short.usual <= short.most
    assert short.usual < long.usual


def test_people_who_are_never_awake_together_take_longer():
    together, apart = (match_length(Setup(), hours, 2).usual for hours in ((0, 0), (0, 12)))
    assert together < match_length(Setup(), (None, None), 2).usual < apart
    assert apart > 1.3 * together


def test_one_person_plays_at_a_sitting_whatever_the_pace():
    assert match_length(Setup(), (None,), 3) == match_length(Setup(pace=Pace.LIVE), (None,), 3)


@pytest.mark.slow
def test_the_range_holds_for_most_matches_played_through_the_bot():
    least, _, most = match_length(Setup(), (0, 8), 2)
    played = play(Setup(), (0, 8), 40)
    assert 26 <= sum(least <= match.seconds <= most for match in played) <= 37
    useful = sum(match.notices[True] for match in played)
    assert useful / sum(match.notices.total() for match in played) >= 0.95


async def test_the_lobby_follows_its_peoples_time_zones_and_keeps_them_only_until_the_deal(world):
    await world.seat(2, auto_play="forced")
    unknown = range_in(world.table)
    await world.run(world.bob, "leave")
    for member, zone in ((world.alice, "Europe/London"), (world.bob, "Pacific/Auckland")):
        await world.bot.core.people.update(member.id, time_zone=zone)
    await world.run(world.bob, "join")
    assert range_in(world.table)[1] > unknown[1]
    await world.run(world.alice, "deal")
    assert (await world.game()).lobby_notes == LobbyNotes()


async def test_an_invitation_gives_the_terms_with_its_guest_seated(world):
    await world.seat(1, computers=2)
    assert range_in(world.table)[2] == "minutes"
    await world.run(world.alice, "start", invite=world.bob)
    invitation = world.public()[-1]
    await world.run(world.bob, "join")
    assert range_in(invitation) == range_in(world.lobby)
    assert range_in(invitation)[2] == "days"
    assert "First to 200 points" in text_of(invitation)
