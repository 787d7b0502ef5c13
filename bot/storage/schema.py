"""The tables that running games need. Times are seconds since the Unix epoch."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData()


def partial_index(name: str, *columns: str, where: str) -> Index:
    """An index of only some rows."""
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


games = Table(
    "games",
    metadata,
    Column("id", Integer, primary_key=True),
    # Null for a game in a DM.
    Column("guild_id", BigInteger),
    # Set only while the game is open, which gives each channel at most one open game.
    Column("open_channel_id", BigInteger, unique=True),
    Column("status", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("due_at", Double),
    Column("format", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("outbox", Text, nullable=False, server_default="{}"),
    # Due games are served in this order, and then oldest first.
    Column("urgency", Integer, nullable=False, server_default="2"),
    Column("private", Boolean, nullable=False, server_default=false()),
    # Null while the game is open.
    Column("ended_at", Double),
    # Once a game is over and owes nothing, this holds `state` and `outbox`, which are then empty.
    Column("packed", LargeBinary),
    Index("ix_games_history", "guild_id", "private", "id"),
    partial_index("ix_games_due", "urgency", "due_at", where="due_at IS NOT NULL"),
    partial_index("ix_games_open", "guild_id", "private", where="ended_at IS NULL"),
    partial_index("ix_games_ended", "ended_at", "status", where="ended_at IS NOT NULL"),
    # Buttons carry game ids for ever, so an id must never be used again.
    sqlite_autoincrement=True,
)

seats = Table(
    "seats",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("user_id", BigInteger),
    Column("total", Integer, nullable=False),
    Column("playing", Boolean, nullable=False),
    # These two repeat the game's, so that a person's history is found in one index.
    Column("server_id", BigInteger),
    Column("private", Boolean, nullable=False, server_default=false()),
    partial_index("ix_seats_user", "user_id", "playing", where="user_id IS NOT NULL"),
    partial_index(
        "ix_seats_history",
        "user_id",
        "game_id",
        "server_id",
        "private",
        where="user_id IS NOT NULL",
    ),
)

rounds = Table(
    "rounds",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    # Both are space-separated: the round's log entries, and the totals by seat after it.
    Column("log", Text, nullable=False),
    Column("totals", Text, nullable=False),
)

people = Table(
    "people",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("dm_notices", Boolean, nullable=False),
    Column("pictures", Boolean, nullable=False),
    Column("four_colour", Boolean, nullable=False),
    Column("play_forced", Boolean, nullable=False),
    Column("global_board", Boolean, nullable=False),
    Column("quiet_start_minute", Integer),
    Column("quiet_end_minute", Integer),
    Column("time_zone", Text),
    Column("language", Text),
    Column("discord_locale", Text, nullable=False),
    Column("dm_channel_id", BigInteger),
    Column("dm_refused_at", Double),
    Column("dm_explained", Boolean, nullable=False),
    Column("quiet_offered", Boolean, nullable=False, server_default=false()),
    Column("play_obvious", Boolean, nullable=False, server_default=false()),
    Column("away_until", Double),
)

saved_rules = Table(
    "saved_rules",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    # Empty for the setup that the person last hosted.
    Column("name", Text, primary_key=True),
    Column("setup", Text, nullable=False),
)

servers = Table(
    "servers",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("setup", Text),
    Column("language", Text),
    Column("removed_at", Double, index=True),
    Column("threads", Boolean, nullable=False, server_default=false()),
)

jobs = Table(
    "jobs",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("key", BigInteger, primary_key=True),
    # While the job is running, this is the end of its lease.
    Column("due_at", Double, nullable=False, index=True),
    Column("running", Boolean, nullable=False, server_default=false()),
    # The time that it was scheduled for while it was running.
    Column("asked_at", Double),
)

shards = Table(
    "shards",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("up", Boolean, nullable=False),
    Column("alive_at", Double),
    Column("downtime", Double, nullable=False),
)

installation = Table(
    "installation",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("commands_digest", Text),
    Column("backup_folder", Text),
    Column("backup_failure", Text),
    # When the next call to Discord may be made, by the database's clock. Processes share one pace.
    Column("next_call_at", Double, nullable=False, server_default="0"),
)

# On PostgreSQL, its one row says where and when it was written. A restore makes that untrue.
origin = Table("origin", metadata, Column("fingerprint", Text, primary_key=True))
