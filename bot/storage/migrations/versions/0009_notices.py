"""Notices for a tournament's entrants, and what a club knows about its champion's role."""

from contextlib import suppress

import orjson
import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_tournaments = sa.table(
    "tournaments", *map(sa.column, ("id", "channel_id", "name", "ended_at", "state"))
)


def upgrade() -> None:
    op.create_table(
        "tournament_notices",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column(
            "tournament_id",
            sa.Integer,
            sa.ForeignKey("tournaments.id", ondelete="CASCADE"),
            primary_key=True,
            index=True,
        ),
        sa.Column("notice", sa.Text, primary_key=True),
        sa.Column("queued_at", sa.Double, primary_key=True),
    )
    for name in ("role_confirmed", "restored"):
        op.add_column(
            "clubs", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
        )
    _link_next_editions()


def _link_next_editions() -> None:
    """A running weekly tournament has opened its next edition, and must not open another."""
    connection, columns = op.get_bind(), _tournaments.c
    for row in connection.execute(sa.select(_tournaments).where(columns.ended_at.is_(None))).all():
        # A damaged row stays as it is.
        with suppress(ValueError, LookupError, TypeError):
            state = orjson.loads(row.state)
            if not (state["terms"]["weekly"] and state["stage"]):
                continue
            same = columns.channel_id == row.channel_id, columns.name == row.name
            later = sa.select(sa.func.min(columns.id)).where(*same, columns.id > row.id)
            state["next_id"] = connection.scalar(later)
            linked = _tournaments.update().values(state=orjson.dumps(state).decode())
            connection.execute(linked.where(columns.id == row.id))
