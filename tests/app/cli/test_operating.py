"""One real bot, looked after while people play: doctor, monitoring, backup and restore."""

import asyncio
import re

import aiohttp
import psutil
from prometheus_client.parser import text_string_to_metric_families

from tests.app.cli.playing import Table
from tests.app.cli.test_hosting_page import PAGE
from tests.loopback import SEND, until
from tests.postgres.cluster import free_port
from tests.storage.club import mode_of, sql


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def metrics(port):
    _, text = await get(port, "/metrics")
    samples = [s for family in text_string_to_metric_families(text) for s in family.samples]
    return {" ".join((s.name, *s.labels.values())): s.value for s in samples}


async def until_health_is(port, *answer):
    async with asyncio.timeout(15):
        while await get(port, "/health") != answer:  # noqa: ASYNC110
            await asyncio.sleep(0.02)


def listening(bot):
    sockets = psutil.Process(bot.pid).net_connections()
    return [tuple(s.laddr) for s in sockets if s.status == psutil.CONN_LISTEN]


async def test_monitoring_follows_play_and_faults(loopback):
    port, table = free_port(), Table(loopback)
    bot = await loopback.start("bot", env={"CRAZY8_MONITOR_PORT": str(port)})
    assert listening(bot) == [("127.0.0.1", port)]
    await until_health_is(port, 200, '{"discord": true, "database": true, "delivery": true}')
    with loopback.inject("latency", SEND, channel=table.bob.dm) as held:
        await table.deal()
        await until(lambda: held.hits)
        seen = await metrics(port)
    assert seen["crazy8_delivery_backlog"] >= 1
    assert seen["crazy8_answer_seconds_count"] == seen["crazy8_answer_seconds_bucket 3.0"] == 3
    assert (seen["crazy8_games playing"], seen["crazy8_games lobby"]) == (1, 0)
    assert (seen["crazy8_errors_total"], seen["crazy8_database_up"]) == (0, 1)
    served = re.findall(r"# TYPE (crazy8_\w+)(?<!_created) ", (await get(port, "/metrics"))[1])
    assert set(served) == set(re.findall(r"\| `(crazy8_\w+)`", PAGE))

    other = Table(loopback)
    sql(bot.database, f"INSERT INTO servers (id, setup) VALUES ({other.channel.guild.id}, '{{')")
    assert "Sorry" in await other.alice.slash(other.channel, "crazy8 start").words()
    sql(bot.database, "UPDATE servers SET setup = NULL")
    await other.alice.slash(other.channel, "crazy8 start").answer()
    seen = await metrics(port)
    assert seen["crazy8_errors_total"] == 1
    # A scrape within the minute doesn't count the games again.
    assert seen["crazy8_games lobby"] == 0

    clash = await loopback.process("bot", env={"CRAZY8_MONITOR_PORT": str(port)})
    assert await clash.spawn().wait(60) == 1
    assert clash.log.splitlines()[-1].startswith("Error: Can't serve monitoring")
    assert loopback.gateway.identifies == 1

    loopback.gateway.drop(resumable=False)
    await until_health_is(port, 503, '{"discord": false, "database": true, "delivery": true}')
    assert await bot.terminate() == 0


async def test_a_backup_made_during_play_restores_a_game_that_plays_on(loopback, crazy8, folder):
    table = Table(loopback)
    bot = await loopback.start("bot")
    assert listening(bot) == []
    own = {"DATABASE_URL": bot.env["DATABASE_URL"]}
    await (await table.deal()).move()
    person, message, buttons = await until(table.offer)

    assert (await crazy8("backup", "copy.db", **own)).output == f"Backed up to {folder}/copy.db\n"
    assert [(file.name, mode_of(file)) for file in folder.iterdir()] == [("copy.db", 0o600)]
    assert "already running" in (await crazy8("restore", "copy.db", **own)).output

    await table.move()
    await table.move()
    await bot.kill()
    assert (await crazy8("restore", "copy.db", **own)).exit_code == 0
    assert sql(bot.database, "SELECT * FROM games") == sql("copy.db", "SELECT * FROM games")
    (replaced,) = bot.directory.glob("*.replaced")
    steps = "SELECT json_array_length(state, '$.log') FROM games"
    assert (sql(replaced, steps), sql(bot.database, steps)) == ([(3,)], [(1,)])

    await bot.start()
    await person.click(message, custom_id=buttons[0]).answer()
    assert sql(bot.database, steps) == [(2,)]
    assert "ERROR" not in bot.log
