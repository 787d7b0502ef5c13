"""A moderator's commands in a tournament, and what using them costs one who plays."""

import pytest

from bot.features.tournaments import scoring
from bot.games.verdicts import verdicts
from tests.world import buttons_of, said


@pytest.fixture
async def playing(world, cup):
    """Two tables, with the moderator at the first one returned."""
    world.people.append(world.moderator)
    await cup.open(5, stages=2, rounds=1)
    for label in ("Enter", "Begin"):
        await cup.press(world.moderator, label)
    await cup.settle()
    tournament = await cup.get()
    own = tournament.table_of(tournament.find_entrant(world.moderator.id))
    return own, next(table for table in tournament.tables if table is not own)


async def command(world, name, channel=None, **options):
    return await world.moderator.slash(channel or world.channel, f"crazy8-admin {name}", **options)


@pytest.mark.parametrize("power", ["end theirs", "end own", "remove in thread", "remove here"])
async def test_whoever_uses_a_power_scores_nothing_and_is_warned(world, cup, playing, power):
    own, other = playing
    rival = world.member((await cup.get()).entrants[other.entrants[0]].user_id)
    if power.startswith("end"):
        asked = await command(world, "end", cup.thread(own if power == "end own" else other))
        assert "scores nothing" in said(asked)
        await world.press(world.moderator, asked.response, "End the game")
    elif power == "remove in thread":
        assert "scores nothing" in said(
            await command(world, "remove", cup.thread(other), player=rival)
        )
    else:
        asked = await command(world, "remove", player=rival)
        assert "score nothing" in said(asked)
        assert not (await cup.get()).barred
        await world.press(world.moderator, asked.response, "Remove them")
    await cup.play_stage()
    if power.startswith("remove"):
        assert "removed you" in said(await world.forge(rival, f"c8:enter:{cup.id}"))
    await cup.play_stage()
    rows = scoring.standings(await cup.get())
    assert [(r.entrant.user_id, r.points) for r in rows if r.entrant.moderated] == [
        (world.moderator.id, 0)
    ]
    assert "No points, for using a moderator's powers" in world.dms(world.moderator)[-1].content


async def test_cancelling_does_not_spare_an_organiser_their_own_match(world, cup, playing):
    own, _ = playing
    world.game_id = own.game_id
    while not (game := await world.game()).seats[game.seat_of(world.moderator.id)].has_moved:
        await world.type_move(cup.thread(own))
    assert "count as your loss" in await cup.press(world.moderator, "Cancel")
    await cup.confirm(world.moderator, "Cancel", "Call it off")
    game = await world.game()
    assert [game.seats[v.seat].user_id for v in verdicts(game) if v.counts] == [world.moderator.id]
    assert "Counted as a loss" in cup.told(world.moderator)


async def test_join_in_the_channel_leads_into_the_tournament_or_to_ones_table(world, cup):
    await cup.open(2)
    offer = await world.run(world.carol, "join")
    assert "**Spring Cup**" in said(offer)
    assert "You're in" in said(await world.press(world.carol, offer.response, "Enter"))
    await cup.press(world.moderator, "Begin")
    await cup.settle()
    (row,) = (await world.run(world.carol, "join")).response.message.components
    assert [button.label for button in row.children] == ["Spring Cup", "My table"]


async def test_end_in_the_channel_offers_to_call_it_off_and_asks_first(world, cup):
    await cup.begin(3)
    offer = await command(world, "end")
    assert "in its thread" in said(offer)
    asked = await world.press(world.moderator, offer.response, "Call off Spring Cup")
    assert "Call it off" in buttons_of(asked.response).values()
    assert not (await cup.get()).outcome


async def test_a_public_copy_of_the_removal_button_removes_nobody(world, cup):
    await cup.open(3)
    await world.forge(world.alice, f"c8:remove-entrant:{world.bob.id}")
    assert len((await cup.get()).entrants) == 3
