"""A database from 1.0, with its unsent messages and old buttons, on both databases."""

import json
import re

import pytest

from bot.games.refusals import GameUnreadable
from bot.games.seats import Author
from bot.games.status import Status
from bot.outbox.record import CHANNEL, MessageKind
from engine.auto_play import AutoPlay
from tests.loopback import Loopback, Message, until
from tests.loopback.guilds import Guild
from tests.releases.loading import as_a_release_left_it
from tests.releases.record import FOLDER, GUILD, seen
from tests.storage.club import open_club
from tests.storage.conftest import url

__all__ = ["url"]
NAMES = ("Alice", "Bob", "Carol", "Dave")
SEEN = {int(key): facts for key, facts in json.loads((FOLDER / "1.0.json").read_text()).items()}


async def as_1_0_left_it(url, *changes):
    await as_a_release_left_it(url, FOLDER / "1.0.sql", *changes)


async def test_every_game_and_unsent_message_is_converted(url):
    timed_out = """UPDATE games
        SET state = json_set(state, '$.stand_ins', json('{"12": "timeout"}')) WHERE id = 5"""
    await as_1_0_left_it(url, timed_out)
    async with open_club(url) as club:
        stored = {key: await club.games.stored(key) for key in SEEN}
        assert {key: seen(row.game) for key, row in stored.items()} == SEEN
        assert stored[3].game.authors == Author.UNKNOWN * 71
        assert stored[5].game.authors == Author.UNKNOWN * 12 + Author.TIMEOUT
        rules = {row.game.status: row.game.setup.auto_play for row in stored.values()}
        assert (rules.pop(Status.LOBBY), set(rules.values())) == (AutoPlay.FORCED, {AutoPlay.OFF})
        closed = stored[12].outbox
        assert closed.owed == {CHANNEL: MessageKind.EDIT} | dict.fromkeys((1, 2, 3), "end")
        assert (closed.pending[2].kind, closed.pending[2].number) == (MessageKind.DEAL, 5)
        assert [recap.number for recap in stored[11].outbox.summaries] == list(range(1, 18))
        assert (await club.lobby()).id == 51


async def test_a_damaged_game_does_not_stop_the_others_from_being_converted(url, errors_logged):
    await as_1_0_left_it(url, "UPDATE games SET state = substr(state, 1, 99) WHERE id = 2")
    errors_logged.append("Game 2 can't be read and has been set aside. Other games play on.")
    async with open_club(url) as club:
        with pytest.raises(GameUnreadable):
            await club.games.get(2)
        assert seen(await club.games.get(3)) == SEEN[3]


def recorded_server(loopback):
    """The server, channels and people of the recording, under the ids that they had."""

    def with_id(number, make, *arguments, **options):
        loopback.new_id = lambda: vars(loopback).pop("new_id") and number
        return make(*arguments, **options)

    guild = loopback.guilds[GUILD] = Guild(loopback, GUILD, "Card Club", "en-US")
    people = [
        guild.add_member(with_id(n, loopback.add_user, name)) for n, name in enumerate(NAMES, 1)
    ]
    return people, {key: with_id(999 + key, guild.add_channel) for key in SEEN}


async def test_unsent_messages_go_out_old_buttons_work_and_boards_read_the_same(url):
    await as_1_0_left_it(
        url,
        "UPDATE people SET quiet_start_minute = NULL, language = NULL",
        "UPDATE installation SET alive_at = 1798864155",
    )
    async with Loopback(rate_limits=False) as loopback:
        (alice, bob, carol, dave), channels = recorded_server(loopback)
        await loopback.start("bot", "run", env={"DATABASE_URL": url})

        async def press(user, game_id, custom_id):
            old = Message(channels[game_id], {"content": "sent by 1.0"}, {})
            return await user.click(old, custom_id=custom_id).words()

        assert "You're in" in await press(dave, 1, "c8:join:1")
        assert "Your " in await press(alice, 1, "c8:deal:1")
        assert "Bob played K" in await press(bob, 3, "c8:move:3:71:KS")
        assert "Spades" in await press(carol, 4, "c8:move:4:1:=S")
        assert "Play goes on" in await press(bob, 9, "c8:resume:9")
        assert "Welcome back" in await press(carol, 10, "c8:back:10")
        board = await press(bob, 11, "c8:board:0:open:server.rating.any.all.0")
        assert re.findall(r"\*\*(\w+)\*\* · (\d+)", board) == [
            ("Alice", "1065"),
            ("Bob", "1031"),
            ("Carol", "945"),
        ]
        assert "accepted by Alice and Carol" in await press(bob, 11, "c8:rematch:11")
        await until(lambda: bob.dm.messages.latest(lambda m: "A moderator ended" in m.text), 60)
        assert loopback.violations == []
