import asyncio
import itertools
import logging
import ssl
import time

import pytest
from sqlalchemy import text, update

from bot import clock
from bot.app import shared_client
from bot.errors import CannotStart
from bot.features.records.schema import tallies
from bot.games import results
from bot.games.game import Game
from bot.games.refusals import OldButton
from bot.games.status import Ending
from bot.settings import Settings
from bot.storage import due_work, installation
from bot.storage.rows import Urgency
from bot.storage.schema import games
from tests.postgres.cluster import PASSWORD, fetch
from tests.storage.club import ALICE, CHANNEL, database_at, open_club

ENCRYPTED = text("ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")


@pytest.mark.parametrize(
    ("scheme", "query", "encrypted"),
    [
        ("postgresql", "sslmode=require", True),
        ("postgres", "sslmode=disable", False),
        ("postgres", "ssl=true&schema=public&connection_limit=5", True),
        ("postgres", "ssl=false&keepalives=1&keepalives_idle=30", False),
        ("postgres", "sslrootcert={}", True),
        ("postgresql", "sslmode=require&channel_binding=require&connect_timeout=10", True),
        ("postgresql", "sslmode=verify-full&sslrootcert={}&options=-c%20work_mem%3D8MB", True),
    ],
)
async def test_a_url_works_as_a_hosting_provider_prints_it(cluster, url, scheme, query, encrypted):
    if not cluster.certificate.exists():
        pytest.skip("openssl is not installed, so the server has no certificate")
    printed = f"{url.replace('postgresql', scheme)}?{query.format(cluster.certificate)}"
    async with open_club(printed) as club:
        assert await club.rows(ENCRYPTED) == [(encrypted,)]
        assert "s3cret" not in club.database.location
    assert bool(Settings(database_url=printed).cautions) == ("channel_binding" in query)


async def test_each_failure_to_connect_is_one_line_without_the_password(cluster, url, closed_port):
    for wrong, cause in {
        url.replace("s3cret", "s3crets"): "password authentication failed",
        cluster.url("missing"): '"missing" does not exist',
        url.replace(str(cluster.port), str(closed_port)): "Connect call failed",
        f"{url}?sslmode=always": "Remove sslmode from",
        f"{url}?pgbouncer=true": "Remove pgbouncer from",
        f"{url}?sslmode=verify-full": "or the word system",
        f"{url}?sslrootcert=system&sslcert=missing": "sslcert",
        f"{url}?sslrootcert={cluster.folder}/missing": "No such file.*for sslrootcert",
        "postgresql:///test?host=127.0.0.1&port=first": "first",
    }.items():
        with pytest.raises(CannotStart, match=cause) as refused:
            await database_at(wrong).open()
        assert "s3cret" not in str(refused.value)
        assert "\n" not in str(refused.value)


@pytest.mark.parametrize(
    "mode", ["", "&sslmode=prefer", "&sslmode=require", "&sslmode=verify-full"]
)
async def test_sslrootcert_system_takes_only_a_server_that_the_system_trusts(
    cluster, url, mode, monkeypatch
):
    if not cluster.certificate.exists():
        pytest.skip("openssl is not installed, so the server has no certificate")
    url += f"?sslrootcert=system{mode}"
    with pytest.raises(CannotStart, match=r"self.signed.*authority that signed"):
        await database_at(url).open()
    monkeypatch.setenv("SSL_CERT_FILE", str(cluster.certificate))
    async with open_club(url) as club:
        assert await club.rows(ENCRYPTED) == [(True,)]
    with pytest.raises(CannotStart, match="mismatch"):
        await database_at(url.replace("127.0.0.1", "localhost")).open()


async def test_a_named_authority_is_checked_without_an_sslmode(url, tmp_path):
    other = ssl.create_default_context().get_ca_certs(binary_form=True)[:1]
    if not other:
        pytest.skip("The system has no certificates")
    (tmp_path / "other.crt").write_text(ssl.DER_cert_to_PEM_cert(other[0]))
    with pytest.raises(CannotStart, match="authority that signed"):
        await database_at(f"{url}?sslrootcert={tmp_path}/other.crt").open()


async def test_another_schema_holds_the_tables(url):
    await fetch(url, "CREATE SCHEMA cards")
    async with open_club(f"{url}?schema=cards") as club:
        await club.deal()
    assert await fetch(url, "SELECT count(*) FROM cards.games") == [(1,)]
    await fetch(url, "DROP SCHEMA cards CASCADE")


async def test_doctor_reads_postgresql_and_finds_a_user_who_may_not_migrate(cluster, url, crazy8):
    assert "will be set up" in (await crazy8("doctor", DATABASE_URL=url)).output
    assert await fetch(url, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []
    await fetch(url, "REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    await fetch(url, f"CREATE USER guest PASSWORD '{PASSWORD}'")
    as_guest = url.replace("crazy8:", "guest:")
    assert "may not create tables" in (await crazy8("doctor", DATABASE_URL=as_guest)).output
    async with open_club(url):
        assert "is up to date" in (await crazy8("doctor", DATABASE_URL=url)).output


async def test_openings_at_the_same_moment_migrate_once(url, caplog):
    caplog.set_level(logging.INFO, "bot")
    databases = [database_at(url) for _ in range(4)]
    await asyncio.wait_for(asyncio.gather(*(database.open() for database in databases)), 30)
    for database in databases:
        await database.close()
    assert caplog.text.count("Migrating") == 1


async def test_two_dealers_never_share_a_move_or_a_claim_and_see_each_others_work(url):
    async with open_club(url) as first, open_club(url) as second:
        dealt = [await first.deal(CHANNEL + n) for n in range(10)]
        clicks = [*map(first.move, dealt), *map(second.move, reversed(dealt))]
        outcomes = await asyncio.gather(*clicks, return_exceptions=True)
        assert sorted(game.id for game in outcomes if type(game) is Game) == [g.id for g in dealt]
        assert sum(type(outcome) is OldButton for outcome in outcomes) == 10

        await first.execute(update(games).values(urgency=Urgency.SLOW))
        claims = [
            due_work.claim_due(club.database, 1e10, 6, Urgency.SLOW) for club in (first, second)
        ]
        (mine, _), (theirs, _) = await asyncio.gather(*claims)
        assert sorted(mine + theirs) == [game.id for game in dealt]

        assert (await second.people.get(ALICE)).pictures
        await first.people.update(ALICE, pictures=False)
        assert not (await second.people.get(ALICE)).pictures


async def test_matches_that_end_together_in_two_dealers_are_both_tallied(url):
    async with open_club(url) as first, open_club(url) as second:
        ends = []
        for n, club in enumerate((first, second) * 2):
            ends.append((club, await club.deal(CHANNEL + n)))
        await asyncio.gather(*(club.games.change(game.id, end_now) for club, game in ends))
        assert set(await first.rows(tallies.c.matches)) == {(4,)}


def end_now(game):
    for number in range(len(game.seats)):
        game.update_seat(number, has_moved=True)
    results.end(game, Ending.TARGET, clock.now())


async def test_processes_identify_one_at_a_time_in_each_bucket(url, monkeypatch):
    monkeypatch.setattr(shared_client, "IDENTIFY_SECONDS", 0.2)
    bots = [shared_client.SharedCrazy8(Settings(database_url=url)) for _ in range(3)]

    async def identify(bot, shard_id):
        bot.identify_buckets = 2
        await bot.before_identify_hook(shard_id, initial=True)
        return time.monotonic()

    async with bots[0].database.one_at_a_time("identify 1"):
        times = sorted(await asyncio.gather(*map(identify, bots, (0, 2, 4))))
        other_bucket = asyncio.create_task(identify(bots[0], 3))
        for bot in bots:
            await bot.tasks.drain(15)
        assert not other_bucket.done()
    await other_bucket
    await bots[0].tasks.drain(15)
    assert all(later - sooner >= 0.2 for sooner, later in itertools.pairwise(times))


async def test_identifying_goes_on_while_the_database_is_out(closed_port, monkeypatch):
    monkeypatch.setattr(shared_client, "IDENTIFY_SECONDS", 0)
    bot = shared_client.SharedCrazy8(
        Settings(database_url=f"postgresql://me@127.0.0.1:{closed_port}/db")
    )
    await bot.before_identify_hook(0)
    assert not bot.database.available


async def test_status_reads_postgresql(url, crazy8):
    assert "Start it first" in (await crazy8("status", DATABASE_URL=url)).output
    async with open_club(url) as club:
        await club.deal()
    output = (await crazy8("status", DATABASE_URL=url)).output
    assert "Open games:         1\nPlayers this week:  2\n" in output
    assert "s3cret" not in output


async def test_processes_queue_for_calls_and_a_clock_set_back_stalls_none(url):
    async with open_club(url) as first, open_club(url) as second:
        await installation.reserve_call(second.database, 1000)
        assert await installation.reserve_call(first.database, 1) == pytest.approx(5, abs=1)
        await fetch(url, "UPDATE installation SET next_call_at = 0")
        assert await installation.reserve_call(first.database, 4) == pytest.approx(0, abs=0.001)
        assert 0 < await installation.reserve_call(second.database, 1) < 4
