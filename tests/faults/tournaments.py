"""Tournaments on the loopback Discord: people to play them, an audit, and kills to go through.

To mix them into another ordeal, play inside `async with Club(crowd, people) as club`, then
`await club.finish()`, and add `await audit_club(url, club)` to the audit once the bot has stopped.
"""

import asyncio
import time
from collections import Counter
from random import Random

from sqlalchemy import select

from bot.features.records.schema import results
from bot.features.tournaments import queries, scoring
from bot.features.tournaments.model import Outcome
from bot.features.tournaments.schema import tournaments
from bot.settings.database_url import parse_database_url
from bot.storage import rows
from bot.storage.database import Database
from bot.storage.schema import games
from tests.crowd import Crowd, Table
from tests.loopback import ACTIVE_THREADS, SEND, START_THREAD, Loopback, until

PATIENCE_SECONDS = 3600


class Member(Table):
    """One person, who taps whatever they are offered at whichever table they are given."""

    def __init__(self, crowd, channel, name, **permissions):
        self.crowd, self.channel, self.random = crowd, channel, Random(name)
        self.user = channel.guild.add_member(name, **permissions)
        self.moves, self.over = 0, False
        self._offer, self._done, self._news = None, (0, -1), asyncio.Event()
        crowd.table_of[self.user] = self

    async def press(self, message, custom_id):
        """Click until the bot answers."""
        answer = None
        while not answer or "nothing was changed" in answer:
            answer = await self._answer(self.user.click(message, custom_id=custom_id))


class Club:
    """A server that holds one tournament after another, for as long as its `async with` lasts."""

    def __init__(self, crowd, people, *, shard=None, most=None, **options):
        self.options, self.most = {"stages": 2, "rounds": 1} | options, most
        self.channel = crowd.loopback.add_guild(shard=shard).add_channel()
        self.organiser = Member(crowd, self.channel, "organiser", manage_guild=True)
        self.members = [Member(crowd, self.channel, f"member{n}") for n in range(people)]
        self.begun = self.finished = self.begun_at = 0

    async def __aenter__(self):
        self._players = [asyncio.create_task(member.play()) for member in self.members]
        self._series = asyncio.create_task(self._hold_series())
        return self

    async def __aexit__(self, *_):
        for task in (self._series, *self._players):
            task.cancel()
        await asyncio.gather(self._series, *self._players, return_exceptions=True)

    async def finish(self, seconds=300):
        """Wait for the podium of the tournament in progress, and hold no more."""
        self.most = 1
        await asyncio.wait_for(self._series, seconds)

    async def _hold_series(self):
        while self.most is None or self.finished < self.most:
            await self._hold("Friday Cup")
            self.finished += 1

    async def _hold(self, name):
        def posted(matches):
            return self.channel.messages.wait_for(matches, PATIENCE_SECONDS)

        # A command whose answer is lost is typed again, and a spare sign-up serves the next time.
        sign_up = None
        while not sign_up:
            command = self.organiser.user.slash(
                self.channel, "crazy8-admin tournament", name=name, **self.options
            )
            answer = await self.organiser._answer(command)
            if answer and "sign-up is open" in answer:
                await posted(_is_sign_up)
            sign_up = self.channel.messages.latest(_is_sign_up)
        enter = sign_up.buttons("c8:enter")[0]["custom_id"]
        for member in self.members:
            await member.press(sign_up, enter)
        self.begun_at = time.time()
        await self.organiser.press(sign_up, enter.replace("enter", "begin"))
        self.begun += 1
        standings = enter.replace("enter", "standings")
        await posted(lambda message: message is not sign_up and _has_button(message, standings))
        # The podium can come before the sign-up's last edit.
        await until(lambda: "Final standings" in sign_up.text, PATIENCE_SECONDS)


def _is_sign_up(message):
    return message.buttons("c8:begin")


def _has_button(message, custom_id):
    return any(button["custom_id"] == custom_id for button in message.buttons())


async def audit_club(url, club):
    """Count every broken promise of a club's tournaments, by kind. The bot must have stopped."""
    held, played, rated = await read_club(url, club)
    tables = [(one, table) for one in held for table in one.tables]
    everyone = sorted(member.user.id for member in club.members)
    seated = {(one.id, stage + 1): [] for one in held for stage in range(one.terms.stages)}
    for one, table in tables:
        seated[one.id, table.stage] += played[table.game_id].user_ids
    in_use = {table.thread_id for _, table in tables}
    spares = [thread for thread in club.channel.threads if thread.id not in in_use]
    messages = Counter(
        button["custom_id"]
        for m in club.channel.messages
        if m.embeds
        for button in m.buttons("c8:standings")
    )
    return {
        "tournaments unfinished": club.begun - sum(t.outcome is Outcome.COMPLETED for t in held),
        "tables made twice": len(played) - len(tables),
        "threads made after the first stage": len(
            in_use - {table.thread_id for _, table in tables if table.stage == 1}
        ),
        "spare threads left open": sum(not thread.archived for thread in spares),
        "stages with someone unseated": sum(sorted(ids) != everyone for ids in seated.values()),
        "tables scored wrongly": sum(
            table.scores != scoring.table_scores(played[table.game_id]) for _, table in tables
        ),
        "stages scored twice": sum(
            sum(row.points for row in scoring.standings(one))
            != scoring.WIN_POINTS // 2 * len(everyone) * one.terms.stages
            for one in held
        ),
        "matches not on the boards": len(played.keys() - rated),
        "standings or podiums missing or doubled": sum(
            messages[f"c8:standings:{one.id}"] != 2 for one in held
        ),
    }


async def read_club(url, club):
    """A club's tournaments that began, its games by id, and the ids of those on the boards."""
    guild_id = club.channel.guild.id
    async with Database(parse_database_url(url, {})).inspect() as connection:
        ids = await connection.scalars(
            select(tournaments.c.id).where(tournaments.c.guild_id == guild_id)
        )
        held = [(await queries.load(connection, number)).tournament for number in ids.all()]
        stored = await connection.execute(select(games).where(games.c.guild_id == guild_id))
        rated = set(await connection.scalars(select(results.c.game_id)))
    played = {row.id: rows.decode(row).game for row in stored}
    return [one for one in held if one.stage], played, rated


async def tournament_kills(seed, times, people, url=None):
    """Kill the bot while it seats and plays, with replies to the making of threads being lost.

    With a PostgreSQL `url` there are two processes, and either is killed. Returns the audit, the
    club and the log.
    """
    random, shards = Random(seed), 2 if url else 1
    async with Loopback(seed=seed, shards=shards, rate_limits=False) as loopback:
        env = {"CRAZY8_REQUESTS_PER_SECOND": "400"} | ({"DATABASE_URL": url} if url else {})
        bots = [
            await loopback.start("tests.postgres.brisk", env=env, shard_count=shards, shard_ids=[n])
            for n in range(shards)
        ]
        loopback.inject("lost_reply", START_THREAD, times=1)
        loopback.inject(502, START_THREAD, times=1, applied=True)
        loopback.inject("lost_reply", START_THREAD, probability=0.1)
        loopback.inject(503, ACTIVE_THREADS, probability=0.05)
        loopback.inject("lost_reply", SEND, probability=0.02)
        crowd = Crowd(loopback, 0)
        async with Club(crowd, people, shard=shards - 1) as club:
            for kill in range(times):
                # Most moments are during play, so every other kill waits for a thread being made.
                if kill % 2:
                    await crowd.make_moves(random.randint(1, 5 * people), 120)
                else:
                    made = len(club.channel.threads)
                    await until(lambda made=made: len(club.channel.threads) > made, 120)
                await asyncio.sleep(random.uniform(0, 0.02))
                bot = random.choice(bots)
                await bot.kill()
                await bot.start()
            loopback.clear_faults()
            await club.finish()
        for bot in bots:
            assert await bot.terminate(10) == 0
        broken = await audit_club(bots[0].env["DATABASE_URL"], club)
        broken["malformed requests"] = len(loopback.violations)
        return broken, club, "".join(bot.log for bot in bots)
