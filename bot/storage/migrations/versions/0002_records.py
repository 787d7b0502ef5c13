"""Results, tallies and seasons."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, primary_key=True, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("played_at", sa.Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "results",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("league", sa.Text, primary_key=True),
        sa.Column("game_id", sa.Integer, primary_key=True),
        sa.Column("ended_at", sa.Double, nullable=False),
        sa.Column("rule_set", sa.Text, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("best_round", sa.Integer, nullable=False),
        sa.Column("rating", sa.Integer),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tallies",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("league", sa.Text, primary_key=True),
        sa.Column("rule_set", sa.Text, primary_key=True),
        sa.Column("period", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("matches", sa.Integer, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
        sa.Column("points", sa.BigInteger, nullable=False),
        sa.Column("mu", sa.Double),
        sa.Column("sigma", sa.Double),
        sa.Column("rating", sa.Integer),
        sa.Column("win_rate", sa.Double),
        sqlite_with_rowid=False,
    )
    book = ("guild_id", "league", "rule_set", "period", "number")
    for measure in ("rating", "wins", "win_rate", "points"):
        op.create_index(f"ix_tallies_{measure}", "tallies", [*book, measure, "user_id"])
    op.create_table(
        "seasons",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("ended_at", sa.Double, nullable=False),
    )
