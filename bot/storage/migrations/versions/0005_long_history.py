"""Indexes that pass over old games, packing for finished ones, and the state of backups."""

from collections.abc import Iterator, Sequence
from typing import Any

import orjson
import sqlalchemy as sa
from alembic import op

from bot.storage.packing import pack

revision = "0005"
down_revision = "0004"

GAMES_AT_ONCE = 1000
UNNAMED_CHANNEL = "crazy8"
_games = sa.Table(
    "games",
    sa.MetaData(),
    sa.Column("id", sa.Integer),
    sa.Column("status", sa.Text),
    sa.Column("due_at", sa.Double),
    sa.Column("ended_at", sa.Double),
    sa.Column("state", sa.Text),
    sa.Column("outbox", sa.Text),
    sa.Column("packed", sa.LargeBinary),
)
_DAMAGE = (ValueError, LookupError, TypeError)


def upgrade() -> None:
    op.create_table("origin", sa.Column("fingerprint", sa.Text, primary_key=True))
    op.add_column("installation", sa.Column("backup_folder", sa.Text))
    op.add_column("installation", sa.Column("backup_failure", sa.Text))
    op.add_column(
        "installation", sa.Column("next_call_at", sa.Double, nullable=False, server_default="0")
    )
    op.add_column("games", sa.Column("ended_at", sa.Double))
    op.add_column("games", sa.Column("packed", sa.LargeBinary))
    op.add_column("seats", sa.Column("server_id", sa.BigInteger))
    op.add_column(
        "seats", sa.Column("private", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.execute(
        "UPDATE seats SET (server_id, private) = "
        "(SELECT guild_id, private FROM games WHERE games.id = seats.game_id)"
    )
    _rewrite_games()
    for name in ("ix_games_guild_id", "ix_games_due", "ix_seats_user"):
        op.drop_index(name)
    op.create_index("ix_games_history", "games", ["guild_id", "private", "id"])
    _partial("ix_games_due", "games", ["urgency", "due_at"], "due_at IS NOT NULL")
    _partial("ix_games_open", "games", ["guild_id", "private"], "ended_at IS NULL")
    _partial("ix_games_ended", "games", ["ended_at"], "ended_at IS NOT NULL")
    _partial("ix_seats_user", "seats", ["user_id", "playing"], "user_id IS NOT NULL")
    history = ["user_id", "game_id", "server_id", "private"]
    _partial("ix_seats_history", "seats", history, "user_id IS NOT NULL")


def _partial(name: str, table: str, columns: list[str], where: str) -> None:
    op.create_index(
        name, table, columns, sqlite_where=sa.text(where), postgresql_where=sa.text(where)
    )


def _batches() -> Iterator[Sequence[Any]]:
    query, last_id = sa.select(_games).order_by(_games.c.id).limit(GAMES_AT_ONCE), 0
    while rows := op.get_bind().execute(query.where(_games.c.id > last_id)).all():
        last_id = rows[-1].id
        yield rows


def _rewrite_games() -> None:
    names = _names_for_threads()
    for rows in _batches():
        # Setting the key makes SQLite place the smaller row anew, which frees pages.
        change = _games.update().where(_games.c.id == sa.bindparam("game")).values(id=_games.c.id)
        op.get_bind().execute(change, [_rewritten(row, names) for row in rows])


def _names_for_threads() -> dict[int, str]:
    """The bot's threads are named after their hosts, so their games take the channel's name."""
    parents, names = {}, {}
    for row in (row for rows in _batches() for row in rows):
        try:
            game = orjson.loads(row.state)
            place = game["place"]
            names[place["channel_id"]] = place["channel_name"]
            if place.get("own_thread") and game["kind"] != "tournament":
                parents[place["channel_id"]] = place["parent_id"]
        except _DAMAGE:
            continue
    return {thread: names.get(parent, UNNAMED_CHANNEL) for thread, parent in parents.items()}


def _rewritten(row: Any, names: dict[int, str]) -> dict[str, Any]:
    is_over = row.status in ("finished", "closed", "unreadable")
    values = {"game": row.id, "state": row.state, "outbox": row.outbox, "packed": None}
    values["ended_at"] = 0 if is_over else None
    try:
        game, outbox = orjson.loads(row.state), orjson.loads(row.outbox)
        place = game["place"]
        place["channel_name"] = names.get(place["channel_id"], place["channel_name"])
        values["ended_at"] = game["ended_at"] if is_over else None
    except _DAMAGE:
        return values
    values["state"] = state = orjson.dumps(game).decode()
    if row.status in ("finished", "closed") and row.due_at is None:
        values |= {"state": "", "outbox": "", "packed": pack(state, orjson.dumps(outbox).decode())}
    return values
