"""Exporting and deleting a person's data, and deleting a server's."""

import asyncio
import gzip
import json
import random
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import BigInteger

from bot.features.records.privacy import deletion
from bot.features.records.privacy import screens as privacy
from bot.features.records.privacy.personal_tables import person_columns
from bot.features.records.results.ratings import Skill, rate
from bot.features.records.schema import PERSONAL
from bot.games.people import Player
from bot.games.refusals import StorageUnavailable
from bot.games.setup import DAY
from bot.outbox.record import MessageKind, PendingMessage
from bot.storage.packing import unpack
from bot.storage.schema import metadata
from bot.storage.scrubbing import scrub
from engine.match import Match
from tests.features.records.scoring import (
    COMPUTER,
    deal_in_earnest,
    dealt,
    download,
    erase,
    play_out,
    ranked,
    records,
    score,
    score_in_dm,
    second_server,
)
from tests.world import said, text_of


def traces(world, number, name):
    """The tables and the raw files that hold an id or a name."""
    tables = [table for (table,) in world.sql("SELECT name FROM sqlite_master WHERE type='table'")]
    contents = {table: repr(world.sql(f"SELECT * FROM {table}")).encode() for table in tables}
    packed = world.sql("SELECT packed FROM games WHERE packed IS NOT NULL")
    contents["games"] += repr([unpack(game) for (game,) in packed]).encode()
    contents |= {file.name: file.read_bytes() for file in world.path.parent.glob("crazy8.db*")}
    needles = (str(number).encode(), number.to_bytes(8, "big"), name.encode())
    return {place for place, data in contents.items() if any(n in data for n in needles)}


async def ask_to_erase(world, member):
    return (await world.run(member, "privacy", action="delete")).response


async def export(world, member):
    return await download(await world.run(member, "privacy", action="export"))


def test_every_table_that_names_a_person_is_on_the_deletion_path():
    """A Discord id in any feature's table is a person's, unless its name says what else it is."""
    others = (
        "guild_id",
        "server_id",
        "channel_id",
        "thread_id",
        "message_id",
        "role_id",
        "game_id",
    )
    naming = {
        str(column)
        for table in metadata.tables.values()
        for column in table.c
        if isinstance(column.type, BigInteger)
        and column.name.endswith(("_id", "_by"))
        and not column.name.endswith(others)
    }
    assert naming == {"seats.user_id", *map(str, person_columns())}


async def test_privacy_says_what_is_stored_and_deletes_nothing_unconfirmed(world):
    await score(world, {world.alice: 100, world.bob: 0})
    answer = await world.run(world.alice, "privacy")
    assert "30 days after I'm removed" in said(answer)
    answer = await world.press(world.alice, answer.response, "Delete my data")
    assert "can't be undone" in said(answer)
    await world.press(world.alice, answer.response, "Cancel")
    assert {"games", "results", "tallies"} <= traces(world, world.alice.id, "Alice")


async def test_deletion_leaves_no_trace_in_any_table_or_file(world):
    alice, bob = world.alice, world.bob
    guild, *_ = second_server(world, alice)
    await world.run(alice, "settings", global_board=True)
    await score(world, {alice: 100, bob: 0}, times=12)
    await score(world, {alice: 100, COMPUTER: 0}, guild=guild)
    channels = [world.guild.create_text_channel(f"table{n}") for n in range(6)]
    lobby, lone_lobby, duel, trio, paused, quit_earlier = channels
    await world.seat(2, lobby)
    await world.seat(1, lone_lobby)
    for channel, players in ((duel, 2), (trio, 3), (paused, 3), (quit_earlier, 3)):
        world.rig(*["2H 3H", "4S 5S", "6S 7S"][:players], top="9H")
        await world.deal(players, channel, hand_size=2)
    for member in world.people[:3]:
        await world.run(member, "pause", paused)
    await world.press(
        alice, (await world.run(alice, "leave", quit_earlier)).response, "Leave the match"
    )
    await world.press(bob, (await world.run(bob, "leave", duel)).response, "Leave the match")
    await world.deal(2, duel)
    unsent = PendingMessage(MessageKind.END, 1, world.now + DAY, mentions=(alice.id,))
    await world.bot.core.games.record_delivery(
        1, lambda game, outbox: outbox.pending.update({alice.id: unsent, bob.id: unsent})
    )
    stored = {"games", "seats", "people", "players", "results", "tallies", "crazy8.db-wal"}
    assert stored <= traces(world, alice.id, "Alice")

    question = await ask_to_erase(world, alice)
    assert "leave your 5 open games" in question.content
    assert "is deleted" in said(await world.press(alice, question, "Delete everything"))
    assert traces(world, alice.id, "Alice") == set()
    assert not (await world.bot.core.people.get(alice.id)).global_board
    assert "The match goes to **Bob**" in world.public(duel)[-1].content
    assert "Former player" in text_of(world.public(trio)[-1])
    await world.wait(3 * DAY)
    await world.restart()
    assert traces(world, alice.id, "Alice") == set()


async def test_deletion_leaves_no_trace_in_pages_that_have_been_split(world):
    rng = random.Random(2)
    crowd = [Player(rng.randrange(2**60, 2**61), f"<guest {n}>") for n in range(60)]
    for _ in range(60):
        await score(world, {guest: rng.randrange(200) for guest in rng.sample(crowd, 5)})
    for guest in crowd[:20]:
        await records(world).privacy.erase(guest.id)
        assert traces(world, guest.id, guest.name) == set()


async def test_deletion_leaves_other_peoples_results_whole(world):
    await score(world, {world.alice: 100, world.bob: 20, world.carol: 5}, times=2)
    others = [f"SELECT * FROM {t.name} WHERE user_id != {world.alice.id}" for t in PERSONAL]
    before = [world.sql(query) for query in others]
    await erase(world, world.alice)
    assert [world.sql(query) for query in others] == before
    assert "0 wins out of 2" in await world.ask(world.bob, "stats")
    assert "goes to **Former player**" in await world.ask(world.bob, "history", match=1)


async def test_deleting_mid_match_is_a_rated_loss_for_those_who_play_on(world):
    await deal_in_earnest(world, "2H", "8S", "8D", top="5H")
    await world.type_move()
    await erase(world, world.alice)
    await erase(world, world.bob)
    assert ranked(await world.ask(world.carol, "leaderboard", by="wins")) == [
        "🥇 Carol · 1 win out of 1 👈"
    ]
    assert (await world.game()).seats[2].rating[1] > 1000
    assert traces(world, world.alice.id, "Alice") == traces(world, world.bob.id, "Bob") == set()


@pytest.mark.parametrize("players", [2, 3])
async def test_deleting_mid_match_sends_nothing_with_the_name_or_the_rating(world, players):
    await score(world, {world.alice: 100, world.dave: 0}, times=5)
    ((mu, sigma),) = world.sql("SELECT DISTINCT mu, sigma FROM tallies WHERE wins = 5")
    await world.deal_rigged(*["2H", "8S", "8D"][:players], top="5H", target=500)
    await world.type_move()
    for _ in range(2 * players):
        await world.type_move()
    since = world.mark()
    await erase(world, world.alice)
    await world.wait(60)
    sent = repr(world.calls(since))
    assert "Former player" in sent
    assert "Alice" not in sent
    assert str(world.alice.id) not in sent
    if players == 2:
        winner, loser = rate([Skill(), Skill(mu, sigma)], [1, 2])
        assert [seat.rating for seat in (await world.game()).seats] == [None, (1000, winner.rating)]
        assert f"rating {winner.rating}" in sent
        assert f"rating {loser.rating}" not in sent


async def test_a_private_game_is_deleted_with_its_owner(world):
    await score(world, {world.alice: 100, world.bob: 0})
    await score_in_dm(world, {world.alice: 100, COMPUTER: 0})
    await dealt(world.bot.core, None, {world.alice: 0, COMPUTER: 0})
    await erase(world, world.alice)
    assert world.sql("SELECT id FROM games") == [(1,)]
    assert world.sql("SELECT DISTINCT game_id FROM seats") == [(1,)]
    assert traces(world, world.alice.id, "Alice") == set()


async def test_the_export_holds_every_move_and_score_of_a_finished_match(world):
    await world.deal(2, target=150)
    game = await play_out(world)
    (part,) = json.loads(await export(world, world.bob))["games"]
    assert len(part["rounds"]) == len(game.match.summaries) > 1
    for exported, summary in zip(part["rounds"], game.match.summaries, strict=True):
        assert [move["move"] for move in exported["moves"]] == list(summary.log)
        assert exported["points"] == list(summary.result.points)
        assert exported["totals"] == list(summary.totals)
        assert {move["seat"] for move in exported["moves"] if "made_by" in move} == {1}
    first_deal = Match.start(game.match.checkpoint.rules, 2, game.checkpoint.seed)
    assert part["rounds"][0]["dealt"] == [str(card) for card in first_deal.view(1).hand]


async def test_a_damaged_round_does_not_stop_the_export(world):
    await world.deal(2, rounds=2)
    await play_out(world)
    world.sql("UPDATE rounds SET log = 'pass nonsense'")
    (part,) = json.loads(await export(world, world.bob))["games"]
    assert (part["status"], part["rounds"]) == ("finished", [])


async def test_deletion_reaches_a_game_that_cannot_be_read(world, errors_logged):
    await world.deal(2)
    world.sql("UPDATE games SET state = state || 'damage'")
    await world.restart()
    errors_logged.append("Game 1 can't be read and has been set aside. Other games play on.")
    assert json.loads(await export(world, world.alice))["games"][0]["status"] == "unreadable"
    assert "no matches to show" in await world.ask(world.alice, "history")
    await erase(world, world.alice)
    assert traces(world, world.alice.id, "Alice") == set()


async def test_a_deletion_cut_short_says_so_and_can_be_finished(world, monkeypatch):
    async def fail(database, user_id):
        raise StorageUnavailable

    await score(world, {world.alice: 100, world.bob: 0})
    question = await ask_to_erase(world, world.alice)
    with monkeypatch.context() as patch:
        patch.setattr(deletion, "delete_person", fail)
        answer = await world.press(world.alice, question, "Delete everything")
    assert "before the deletion was done" in said(answer)
    await world.press(world.alice, question, "Delete everything")
    assert traces(world, world.alice.id, "Alice") == set()


async def test_the_log_is_emptied_once_a_reader_lets_go_and_play_goes_on_meanwhile(world):
    await score(world, {world.alice: 100, world.bob: 0})
    with closing(sqlite3.connect(world.path)) as reader:
        reader.executescript("BEGIN; SELECT * FROM games")
        emptying = asyncio.create_task(scrub(world.bot.database))
        await score(world, {world.alice: 100, world.bob: 0})
        assert not emptying.done()
    await emptying
    assert world.path.with_name("crazy8.db-wal").stat().st_size == 0


async def test_the_export_holds_my_data_and_of_a_running_game_only_my_view(world):
    world.rig("AH 3H 4H 6H 7H 9H 10H", "AD 2D 3D 4D 5D 6D 7D", top="2C")
    await score(world, {world.alice: 100, world.bob: 0})
    game = await world.deal_rigged("2H 9D", "KS QS", "JC 4C", top="5H", stock="3C")
    text = await export(world, world.alice)
    data = json.loads(text)
    assert data["people"][0]["discord_locale"] == "en-US"
    assert data["players"][0]["name"] == "Alice"
    assert [(r["place"], r["points"], r["rating"]) for r in data["results"]] == [(1, 100, 1069)]
    assert {tally["wins"] for tally in data["tallies"]} == {1}
    assert [part["status"] for part in data["games"]] == ["finished", "playing"]
    assert data["games"][1]["view"]["hand"] == ["2H", "9D"]
    for secret in ("KS", "QS", "JC", "3C", game.checkpoint.seed, "Bob", str(world.bob.id)):
        assert secret not in text
    await world.press(world.bob, (await world.run(world.bob, "leave")).response, "Leave the match")
    assert "view" not in json.loads(await export(world, world.bob))["games"][1]


async def test_looking_stores_nothing_about_a_stranger(world):
    for command in ("leaderboard", "stats", "history", "privacy"):
        await world.run(world.dave, command)
    assert not any(
        v for k, v in json.loads(await export(world, world.dave)).items() if k != "user_id"
    )
    assert traces(world, world.dave.id, "Dave") == set()


async def test_a_huge_export_is_compressed(world, monkeypatch):
    monkeypatch.setattr(privacy, "LARGEST_PLAIN_BYTES", 10)
    (file,) = (await world.run(world.dave, "privacy", action="export")).response.attachments
    assert file.filename == "crazy8-data.json.gz"
    assert json.loads(gzip.decompress(await file.read()))["user_id"] == world.dave.id


async def test_a_servers_data_goes_30_days_after_it_removes_the_bot(world, monkeypatch):
    monkeypatch.setattr(deletion, "GAMES_AT_ONCE", 2)
    guild, *_ = second_server(world, world.alice)
    await world.run(world.alice, "settings", global_board=True)
    await score(world, {world.alice: 100, world.bob: 0})
    kept = world.sql("SELECT * FROM tallies")
    strangers = {Player(n, "Stranger"): n for n in range(1, 7)}
    await score(world, {world.alice: 500} | strangers, guild=guild, times=5)
    world.sql("INSERT INTO seasons VALUES (?, 1, 0)", guild.id)
    await world.bot.get_guild(guild.id).leave()
    await world.env.settle()
    await world.wait(30 * DAY - 60)
    await records(world).privacy.purge_removed_servers()
    assert {"games", "results", "seasons", "servers"} <= traces(world, guild.id, "Stranger")
    await world.wait(5 * DAY)
    assert traces(world, guild.id, "Stranger") == set()
    assert world.sql("SELECT * FROM tallies") == kept
    assert "no longer exists" in said(await world.forge(world.alice, "c8:rules:2"))


async def test_a_server_that_invites_the_bot_back_keeps_its_data(world):
    await score(world, {world.alice: 100, world.bob: 0})
    await world.bot.core.servers.mark_removed(world.guild.id, world.now)
    await world.wait(29 * DAY)
    await world.bot.on_guild_join(world.bot.get_guild(world.guild.id))
    await world.wait(30 * DAY)
    await deletion.shrink_server(world.bot.database, world.guild.id, world.now)
    assert len(ranked(await world.ask(world.alice, "leaderboard"))) == 2
    assert world.sql("SELECT count(*) FROM games") == [(1,)]


async def test_the_export_holds_a_request_to_join_until_it_is_answered(world):
    await world.deal(2)
    await world.run(world.carol, "join")
    (request,) = json.loads(await export(world, world.carol))["join_requests"]
    assert (request["game_id"], request["name"]) == (world.game_id, "Carol")
    assert json.loads(await export(world, world.alice))["join_requests"] == []
    await world.press(world.alice, world.table, "Admit")
    assert json.loads(await export(world, world.carol))["join_requests"] == []


async def test_the_export_holds_a_challenge_that_awaits_an_answer(world):
    await world.alice.context_menu(world.channel, "Challenge", world.carol)
    (request,) = json.loads(await export(world, world.carol))["join_requests"]
    assert request["name"] == "Carol"
    assert "Carol" not in await export(world, world.alice)
