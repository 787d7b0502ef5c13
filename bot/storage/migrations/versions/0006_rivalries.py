"""Results that earned nothing, two settings, and the running score of those who play together."""

import sqlalchemy as sa
from alembic import op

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
