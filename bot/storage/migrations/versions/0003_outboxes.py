"""Game format 2, which keeps the outbox apart from the game, and all else that 1.1 adds."""

import time
from datetime import UTC, datetime
from typing import Any

import orjson
import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

GAMES_AT_ONCE = 1000
_TURN_SECONDS = {"live": 120, "hourly": 3600, "daily": 86_400, "relaxed": 259_200}
_AUTHOR_LETTERS = {"forced": "a", "timeout": "t", "away": "s"}
_games = sa.table("games", *map(sa.column, ("id", "format", "state", "outbox")))


def upgrade() -> None:
    _reshape_games()
    _convert_games()
    _add_tournaments()
    _reshape_records()
    _attribute_levels()
    _tally_levels()
    _count_downtime_by_shard()
    _add_clubs()
    _add_daily_deals()
    op.add_column(
        "people", sa.Column("quiet_offered", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "jobs",
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("key", sa.BigInteger, primary_key=True),
        sa.Column("due_at", sa.Double, nullable=False, index=True),
        sa.Column("running", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("asked_at", sa.Double),
    )
    _schedule_pruning()


def _schedule_pruning() -> None:
    """Have each lobby that closed without a deal deleted in a week, as new ones will be."""
    prune = sa.text(
        "INSERT INTO jobs (kind, key, due_at) SELECT 'prune-lobby', id, :due_at FROM games "
        "WHERE status = 'closed' AND state LIKE :undealt"
    )
    op.execute(prune.bindparams(due_at=time.time() + 7 * 86400, undealt='%"checkpoint":null%'))


def _add_clubs() -> None:
    op.add_column(
        "servers", sa.Column("threads", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "clubs",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("discord_language", sa.Text, nullable=False),
        sa.Column("results_channel_id", sa.BigInteger),
        sa.Column("season_ends_at", sa.Double, index=True),
        sa.Column("role_id", sa.BigInteger),
        sa.Column("role_chosen_by", sa.BigInteger, index=True),
    )
    op.create_table(
        "champions",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, primary_key=True, index=True),
        sa.Column("role_id", sa.BigInteger, primary_key=True),
    )
    op.create_table(
        "club_duties",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("queued_at", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )


def _add_daily_deals() -> None:
    op.create_table(
        "daily_deals",
        sa.Column("day", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("hard_score", sa.Integer),
    )
    op.create_table(
        "daily_attempts",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("day", sa.Integer, primary_key=True),
        sa.Column("game_id", sa.Integer, nullable=False),
        sa.Column("score", sa.Integer),
    )
    op.create_table(
        "daily_entries",
        sa.Column("day", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
    )
    op.create_table(
        "daily_marks",
        sa.Column("day", sa.Integer, primary_key=True),
        sa.Column("mark", sa.Text, primary_key=True),
    )


def _count_downtime_by_shard() -> None:
    op.create_table(
        "shards",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("up", sa.Boolean, nullable=False),
        sa.Column("alive_at", sa.Double),
        sa.Column("downtime", sa.Double, nullable=False),
    )
    op.execute("INSERT INTO shards SELECT 0, false, alive_at, downtime FROM installation")
    with op.batch_alter_table("installation") as installation:
        installation.drop_column("alive_at")
        installation.drop_column("downtime")


def _add_tournaments() -> None:
    server = sa.ForeignKey("servers.id", ondelete="CASCADE")
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, server, nullable=False, index=True),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("ended_at", sa.Double),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("posted", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    tournament = sa.ForeignKey("tournaments.id", ondelete="CASCADE")
    op.create_table(
        "tournament_entries",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("tournament_id", sa.Integer, tournament, primary_key=True, index=True),
        sa.Column("is_organiser", sa.Boolean, nullable=False),
        sa.Column("time_zone", sa.Text),
        sa.Column("name", sa.Text),
        sa.Column("username", sa.Text),
        sa.Column("place", sa.Integer),
        sa.Column("points", sa.Integer),
    )


def _reshape_games() -> None:
    connection = op.get_bind()
    on_sqlite = connection.dialect.name == "sqlite"
    # SQLite rebuilds the table for this, and would forget the ids that deleted games used up.
    sequence = sa.text("SELECT seq FROM sqlite_sequence WHERE name = 'games'")
    last_id = connection.scalar(sequence) if on_sqlite else None
    with op.batch_alter_table("games", table_kwargs={"sqlite_autoincrement": True}) as games:
        games.alter_column("guild_id", nullable=True)
        games.add_column(sa.Column("outbox", sa.Text, nullable=False, server_default="{}"))
        games.add_column(sa.Column("urgency", sa.Integer, nullable=False, server_default="2"))
        games.add_column(
            sa.Column("private", sa.Boolean, nullable=False, server_default=sa.false())
        )
        games.drop_index("ix_games_due_at")
        games.create_index("ix_games_due", ["urgency", "due_at"])
    if last_id:
        op.execute("DELETE FROM sqlite_sequence WHERE name = 'games'")
        op.execute(f"INSERT INTO sqlite_sequence VALUES ('games', {last_id:d})")


def _convert_games() -> None:
    connection, last_id = op.get_bind(), 0
    old = sa.select(_games).where(_games.c.format == 1).order_by(_games.c.id).limit(GAMES_AT_ONCE)
    while rows := connection.execute(old.where(_games.c.id > last_id)).all():
        last_id = rows[-1].id
        if converted := [values for values in map(_converted, rows) if values]:
            update = _games.update().where(_games.c.id == sa.bindparam("game"))
            connection.execute(update, converted)


def _converted(row: Any) -> dict[str, Any] | None:
    """A row's new values. A damaged row stays as it is, and the bot sets it aside."""
    try:
        old = orjson.loads(row.state)
        state, outbox = (orjson.dumps(part(old)).decode() for part in (_game, _outbox))
    except (ValueError, LookupError, TypeError, AttributeError):
        return None
    return {"game": row.id, "format": 2, "state": state, "outbox": outbox}


def _game(old: dict[str, Any]) -> dict[str, Any]:
    authors = _authors(old)
    turn = {"turn": old["timed_turn"], "told": old["waiting_on"] is not None}
    return {
        **_taken(old, "id opened_at status ending dealt_at ended_at checkpoint log"),
        **_taken(old, "votes downtime"),
        # A match keeps the rules that it was dealt with, and 1.0 had no auto-play.
        "setup": old["setup"] | ({"auto_play": "off"} if old["checkpoint"] else {}),
        "place": _taken(old, "guild_id channel_id guild_name channel_name language"),
        # Once any move has been made, nobody can be shown to have made none.
        "seats": [seat | {"has_moved": bool(authors)} for seat in old["seats"]],
        "authors": authors,
        # 1.0 did not keep this, but the turn that is running began no earlier.
        "moved_at": old["deadline"] - _TURN_SECONDS[old["setup"]["pace"]] if old["deadline"] else 0,
        "recaps": old["recaps"][-1:],
        "clock": _taken(old, "alarm alarm_at deadline waiting_on") | turn,
        "seen_round": old["checkpoint"]["round_number"] if old["checkpoint"] else 0,
    }


def _authors(old: dict[str, Any]) -> str:
    """Format 1 kept only which moves of the running round were made for a person."""
    if old["checkpoint"] is None:
        return ""
    steps = old["checkpoint"]["step"] + sum(entry != "join" for entry in old["log"])
    known = {int(step): _AUTHOR_LETTERS[why] for step, why in old["stand_ins"].items()}
    return "".join(known.get(step, "?") for step in range(steps))


def _outbox(old: dict[str, Any]) -> dict[str, Any]:
    pending = {
        recipient: {
            **_taken(errand, "kind due_at failures mentions"),
            # A message's nonce comes from its number, so one that 1.0 did send is not repeated.
            "number": errand["revision"],
            "owner": errand["courier"],
            "summaries_through": errand["recaps_through"],
        }
        for recipient, errand in old["errands"].items()
    }
    return {
        **_taken(old, "owed mentions held_until posted_at"),
        "pending": pending,
        "last_number": old["revision"],
        "summaries": [r for r in old["recaps"] if r["number"] > old["recaps_posted"]],
        "table_id": old["message_id"],
        "old_table_id": old["leftover_id"],
        "missing_permissions": old["lacks"],
    }


def _taken(old: dict[str, Any], names: str) -> dict[str, Any]:
    return {name: old[name] for name in names.split()}


def _reshape_records() -> None:
    op.add_column("players", sa.Column("username", sa.Text, nullable=False, server_default=""))
    op.add_column("results", sa.Column("level", sa.Text))
    op.create_table(
        "unlisted",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, primary_key=True, index=True),
        sa.Column("reason", sa.Text, primary_key=True),
        sqlite_with_rowid=False,
    )


def _attribute_levels() -> None:
    """Give each result against computers the level of the strongest, if its game still says."""
    for level in ("hard", "normal", "easy"):
        # Quotes inside a name are escaped, so only a seat's own level can match.
        op.execute(
            sa.text(
                "UPDATE results SET level = :level WHERE league = 'computers' AND level IS NULL"
                " AND EXISTS (SELECT 1 FROM games WHERE id = game_id AND state LIKE :seat)"
            ).bindparams(level=level, seat=f'%"level":"{level}"%')
        )


def _tally_levels() -> None:
    """Split each tally against computers by level, adding up the results that it counts."""
    _tally_levels_where("t.period = 'all'")
    _tally_levels_where(
        "t.period = 'season' AND t.number = 1 + (SELECT count(*) FROM seasons s"
        " WHERE s.guild_id = r.guild_id AND s.ended_at < r.ended_at)"
    )
    stretches = "SELECT DISTINCT period, number FROM tallies WHERE period IN ('month', 'week')"
    for period, number in op.get_bind().execute(sa.text(stretches)).all():
        start, end = (_start_of(period, n) for n in (number, number + 1))
        _tally_levels_where(
            f"t.period = '{period}' AND t.number = {number:d}"
            f" AND r.ended_at >= {start:d} AND r.ended_at < {end:d}"
        )


def _tally_levels_where(counted: str) -> None:
    op.execute(f"""
        INSERT INTO tallies
            (user_id, guild_id, league, rule_set, period, number, matches, wins, points, win_rate)
        SELECT t.user_id, t.guild_id, r.level, t.rule_set, t.period, t.number,
            count(*), count(*) FILTER (WHERE r.place = 1), sum(r.points),
            CASE WHEN count(*) >= 5
                THEN count(*) FILTER (WHERE r.place = 1) / CAST(count(*) AS DOUBLE PRECISION) END
        FROM tallies t JOIN results r
            ON r.user_id = t.user_id AND r.guild_id = t.guild_id AND r.league = t.league
        WHERE t.league = 'computers' AND t.rule_set IN ('any', r.rule_set)
            AND r.level IS NOT NULL AND {counted}
        GROUP BY 1, 2, 3, 4, 5, 6
    """)


def _start_of(period: str, number: int) -> int:
    """When a month or a week begins. Months count from year 0, and weeks from 1970."""
    if period == "week":
        return (7 * number - 3) * 24 * 60 * 60
    year, month = divmod(number - 1, 12)
    return int(datetime(year, month + 1, 1, tzinfo=UTC).timestamp())
