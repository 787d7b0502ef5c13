import asyncio

import pytest
from sqlalchemy import delete, event, exc, update

from bot import clock
from bot.features.records.schema import results
from bot.games import departures, refusals
from bot.games.game import Game
from bot.service.games import Caller
from bot.storage import lookups, rows
from bot.storage.schema import games, rounds, seats
from tests.storage.club import ALICE, BOB, CHANNEL, NAME, open_club


async def test_a_game_comes_back_exactly_after_a_restart(url):
    async with open_club(url) as club:
        game = await club.move(await club.deal())
    async with open_club(url) as club:
        stored = await club.games.get(game.id)
        assert stored == game
        assert stored.seats[0].name == NAME
        assert stored.match.view(0) == game.match.view(0)
        assert await club.rows(games.c.due_at) == [((await club.games.stored(game.id)).due_at,)]
        with pytest.raises(refusals.NoSuchGame):
            await club.games.get(game.id + 1)
        with pytest.raises(refusals.NoSuchGame):
            await club.games.refresh(game.id + 1)


async def test_a_finished_match_leaves_totals_that_plain_sql_reads(club):
    game = await club.finish(await club.deal())
    first, second = game.match.totals
    assert max(first, second) >= 25
    assert sorted(await club.rows(seats.c.user_id, seats.c.total, seats.c.playing)) == [
        (ALICE, first, False),
        (BOB, second, False),
    ]
    played = sorted(await club.rows(rounds.c.number, rounds.c.log, rounds.c.totals))
    assert sum(len(log.split()) for _, log, _ in played) == game.match.step
    assert played[-1][2] == f"{first} {second}"
    assert sorted(await club.rows(results.c.user_id, results.c.points)) == [
        (ALICE, first),
        (BOB, second),
    ]


async def test_a_channel_holds_one_open_game_and_ids_are_never_reused(club):
    tries = await asyncio.gather(club.lobby(), club.lobby(), return_exceptions=True)
    assert [type(outcome) for outcome in tries] == [Game, refusals.ChannelTaken]
    await club.games.change(tries[0].id, lambda game: departures.leave(game, ALICE, clock.now()))
    second = await club.lobby()
    await club.execute(delete(games))
    assert await club.rows(seats) == []
    assert (await club.lobby()).id > second.id > tries[0].id


async def test_changes_that_arrive_together_share_a_commit_and_a_double_click_moves_once(club):
    dealt = [await club.deal(CHANNEL + n) for n in range(3)]
    commits = []
    async with club.database.read() as connection:
        event.listen(connection.sync_engine, "commit", commits.append)
    moved = await asyncio.gather(*map(club.move, dealt * 2), return_exceptions=True)
    assert [game.match.step for game in moved[:3]] == [1, 1, 1]
    assert [type(refusal) for refusal in moved[3:]] == [refusals.OldButton] * 3
    assert len(commits) == 1


async def test_a_change_that_fails_leaves_nothing_and_costs_no_other_game_its_move(club):
    refused, clashing, sound = [await club.deal(CHANNEL + n) for n in range(3)]
    before = sorted(await club.rows(games))[:2], sorted(await club.rows(seats))

    def refuse(game):
        game.update_seat(0, user_id=1)
        raise refusals.Paused

    def clash(game):
        game.update_seat(0, user_id=1)
        game.place = refused.place

    outcomes = await asyncio.gather(
        club.games.change(refused.id, refuse),
        club.games.change(clashing.id, clash, Caller(1)),
        club.move(sound),
        return_exceptions=True,
    )
    assert [type(outcome) for outcome in outcomes] == [refusals.Paused, exc.IntegrityError, Game]
    assert sound.checkpoint.seed not in str(outcomes[1])
    assert (sorted(await club.rows(games))[:2], sorted(await club.rows(seats))) == before
    assert (await club.games.get(sound.id)).match.step == 1


async def test_an_unreadable_game_is_set_aside_and_frees_its_channel(club, errors_logged):
    broken, sound = await club.deal(), await club.deal(CHANNEL + 1)
    await club.execute(update(games).where(games.c.id == broken.id).values(state="{"))
    club.games.evict(broken.id)
    errors_logged.append("Game 1 can't be read and has been set aside. Other games play on.")
    for _ in range(2):
        with pytest.raises(refusals.GameUnreadable):
            await club.games.get(broken.id)
    assert (rows.UNREADABLE, "{") in await club.rows(games.c.status, games.c.state)
    assert await lookups.open_in_channel(club.database, CHANNEL) is None
    assert (await club.move(sound)).match.step == 1


async def test_a_move_that_meets_an_outsiders_lock_is_refused_and_works_afterwards(club, caplog):
    game = await club.deal()
    async with club.database.maintenance("test") as outsider:
        await outsider.execute(update(games).values(format=rows.FORMAT))
        with pytest.raises(refusals.StorageUnavailable):
            await club.move(game)
        assert (await club.games.get(game.id)).match.step == 0
        assert not club.database.available
    assert (await club.move(game)).match.step == 1
    assert club.database.available
    assert caplog.text.count("The database is unavailable") == 1
