"""The tables of tournaments. Deleting a server's row deletes all that they hold about it."""

from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Integer, Table, Text

from bot.storage.schema import metadata, partial_index

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild_id", ForeignKey("servers.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("channel_id", BigInteger, nullable=False),
    Column("name", Text, nullable=False),
    Column("ended_at", Double),
    Column("version", Integer, nullable=False),
    # Both are JSON: a `Tournament` and its `Posted`.
    Column("state", Text, nullable=False),
    Column("posted", Text, nullable=False),
    partial_index("ix_tournaments_open", "guild_id", where="ended_at IS NULL"),
    # Buttons carry these ids for ever.
    sqlite_autoincrement=True,
)

# Each person's part in a tournament. It follows from `state`, and is for finding and exporting.
entries = Table(
    "tournament_entries",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column(
        "tournament_id",
        ForeignKey("tournaments.id", ondelete="CASCADE"),
        primary_key=True,
        index=True,
    ),
    Column("is_organiser", Boolean, nullable=False),
    Column("time_zone", Text),
    # Both are null for an organiser who doesn't play.
    Column("name", Text),
    Column("username", Text),
    # Both are null unless the tournament has ended with a result.
    Column("place", Integer),
    Column("points", Integer),
)

# What people are still to be told. Each is worded when it is sent, so it holds no name.
notices = Table(
    "tournament_notices",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column(
        "tournament_id",
        ForeignKey("tournaments.id", ondelete="CASCADE"),
        primary_key=True,
        index=True,
    ),
    Column("notice", Text, primary_key=True),
    Column("queued_at", Double, primary_key=True),
)
