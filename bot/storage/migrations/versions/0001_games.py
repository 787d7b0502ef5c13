"""Games, people and servers."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("open_channel_id", sa.BigInteger, unique=True),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double, index=True),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "seats",
        sa.Column("game_id", sa.Integer, sa.ForeignKey("games.id", ondelete="CASCADE")),
        sa.Column("seat", sa.Integer),
        sa.Column("user_id", sa.BigInteger),
        sa.Column("total", sa.Integer, nullable=False),
        sa.Column("playing", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("game_id", "seat"),
        sa.Index("ix_seats_user", "user_id", "playing"),
    )
    op.create_table(
        "rounds",
        sa.Column("game_id", sa.Integer, sa.ForeignKey("games.id", ondelete="CASCADE")),
        sa.Column("number", sa.Integer),
        sa.Column("log", sa.Text, nullable=False),
        sa.Column("totals", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("game_id", "number"),
    )
    op.create_table(
        "people",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("dm_notices", sa.Boolean, nullable=False),
        sa.Column("pictures", sa.Boolean, nullable=False),
        sa.Column("four_colour", sa.Boolean, nullable=False),
        sa.Column("play_forced", sa.Boolean, nullable=False),
        sa.Column("global_board", sa.Boolean, nullable=False),
        sa.Column("quiet_start_minute", sa.Integer),
        sa.Column("quiet_end_minute", sa.Integer),
        sa.Column("time_zone", sa.Text),
        sa.Column("language", sa.Text),
        sa.Column("discord_locale", sa.Text, nullable=False),
        sa.Column("dm_channel_id", sa.BigInteger),
        sa.Column("dm_refused_at", sa.Double),
        sa.Column("dm_explained", sa.Boolean, nullable=False),
    )
    op.create_table(
        "servers",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("setup", sa.Text),
        sa.Column("language", sa.Text),
        sa.Column("removed_at", sa.Double, index=True),
    )
    installation = op.create_table(
        "installation",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("alive_at", sa.Double),
        sa.Column("downtime", sa.Double, nullable=False),
        sa.Column("commands_digest", sa.Text),
    )
    op.bulk_insert(installation, [{"id": 1, "downtime": 0}])
