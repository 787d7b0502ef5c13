"""Results that earned nothing, two settings, and the running score of those who play together."""

import hashlib
from collections import Counter
from itertools import groupby

import orjson
import sqlalchemy as sa
from alembic import op

from bot.storage.packing import unpack

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column(
        "results", sa.Column("counted", sa.Boolean, nullable=False, server_default=sa.true())
    )
    op.add_column(
        "people", sa.Column("play_obvious", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("people", sa.Column("away_until", sa.Double))
    rivalries = op.create_table(
        "rivalries",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("circle", sa.Text, primary_key=True),
        sa.Column("wins", sa.Integer, nullable=False),
        sa.Column("game_id", sa.Integer, nullable=False),
        sa.Index("ix_rivalries_circle", "guild_id", "circle"),
        sa.Index("ix_rivalries_latest", "user_id", "game_id"),
    )
    if rows := _scores_so_far():
        op.bulk_insert(rivalries, rows)


def _scores_so_far() -> list[dict[str, object]]:
    """The running scores of the stored matches between people, leaving out tournaments' tables."""
    connection = op.get_bind()
    found = connection.execute(
        sa.text(
            "SELECT results.game_id, results.guild_id, results.user_id, place, state, packed "
            "FROM results JOIN games ON games.id = results.game_id WHERE league = 'people' "
            "ORDER BY results.game_id, place"
        )
    )
    wins: Counter[tuple[int, int, str]] = Counter()
    latest: dict[tuple[int, int, str], int] = {}
    for game_id, group in groupby(found, key=lambda row: row.game_id):
        first, *others = people = list(group)
        if not others or _is_tournament_or_damaged(first.state, first.packed):
            continue
        ids = " ".join(map(str, sorted(row.user_id for row in people)))
        circle = hashlib.sha256(ids.encode()).hexdigest()[:16]
        latest |= {(row.user_id, row.guild_id, circle): game_id for row in people}
        wins[first.user_id, first.guild_id, circle] += first.place < others[0].place
    names = ("user_id", "guild_id", "circle", "wins", "game_id")
    return [dict(zip(names, (*key, wins[key], n), strict=True)) for key, n in latest.items()]


def _is_tournament_or_damaged(state: str, packed: bytes | None) -> bool:
    try:
        return bool(orjson.loads(unpack(packed)[0] if packed else state)["kind"] == "tournament")
    except (ValueError, LookupError, TypeError):
        return True
