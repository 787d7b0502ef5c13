"""Table alerts, the daily deal's reminders, and when each daily deal was finished."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("daily_attempts", sa.Column("finished_at", sa.Double))
    op.create_table(
        "daily_reminders",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.BigInteger, nullable=False, unique=True),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("ignored", sa.Integer, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "table_alerts",
        sa.Column("channel_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("alerted_at", sa.Double, nullable=False, server_default="0"),
        sa.Column("pending_game_id", sa.Integer),
    )
