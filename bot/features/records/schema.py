"""The tables of results. Each that names a person is keyed by them first, for their deletion."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, Table, Text, true

from bot.features.records.leaderboards.model import Measure
from bot.storage.schema import metadata, partial_index

KEY_COLUMNS = ("guild_id", "league", "rule_set", "period", "number")
"""The columns that hold a `LeaderboardKey`. `league` holds its `opponents`."""

players = Table(
    "players",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("guild_id", BigInteger, primary_key=True, index=True),
    Column("name", Text, nullable=False),
    Column("played_at", Double, nullable=False),
    Column("username", Text, nullable=False, server_default=""),
    sqlite_with_rowid=False,
)

results = Table(
    "results",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("guild_id", BigInteger, primary_key=True),
    Column("league", Text, primary_key=True),
    Column("game_id", Integer, primary_key=True),
    Column("ended_at", Double, nullable=False),
    Column("rule_set", Text, nullable=False),
    Column("place", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Column("best_round", Integer, nullable=False),
    # The server's all-time rating after the match.
    Column("rating", Integer),
    # In a match against computers alone, the level of the strongest.
    Column("level", Text),
    # False for a first place that earned no win, such as one with hints.
    Column("counted", Boolean, nullable=False, server_default=true()),
    partial_index(
        "ix_results_rated", "user_id", "guild_id", "ended_at", "game_id", where="rating IS NOT NULL"
    ),
    sqlite_with_rowid=False,
)

# What each person's results add up to, in one server and in `EVERY_SERVER`, which includes DMs.
careers = Table(
    "careers",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("guild_id", BigInteger, primary_key=True),
    # People, computers of every level, or those of one.
    Column("league", Text, primary_key=True),
    Column("matches", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("points", BigInteger, nullable=False),
    Column("streak", Integer, nullable=False),
    Column("best_streak", Integer, nullable=False),
    Column("best_round", Integer, nullable=False),
    Column("uncounted", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# How often each of two people has finished ahead of the other. `user_id` is the lower id.
meetings = Table(
    "meetings",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("other_user_id", BigInteger, primary_key=True, index=True),
    Column("guild_id", BigInteger, primary_key=True, index=True),
    Column("user_ahead", Integer, nullable=False),
    Column("other_user_ahead", Integer, nullable=False),
    Column("level", Integer, nullable=False),
    sqlite_with_rowid=False,
)

tallies = Table(
    "tallies",
    metadata,
    # In a closed season, a random negative number holds the place of someone whose data is deleted.
    Column("user_id", BigInteger, primary_key=True),
    Column("guild_id", BigInteger, primary_key=True),
    Column("league", Text, primary_key=True),
    Column("rule_set", Text, primary_key=True),
    Column("period", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("matches", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("points", BigInteger, nullable=False),
    Column("mu", Double),
    Column("sigma", Double),
    # These two follow from the rest, and are stored so that an index can order them.
    Column("rating", Integer),
    Column("win_rate", Double),
    *(Index(f"ix_tallies_{by}", *KEY_COLUMNS, by.value, "user_id") for by in Measure),
    sqlite_with_rowid=False,
)

# People who are kept off a server's boards. `reason` holds an `Unlisted`.
unlisted = Table(
    "unlisted",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("guild_id", BigInteger, primary_key=True, index=True),
    Column("reason", Text, primary_key=True),
    sqlite_with_rowid=False,
)

# Only closed seasons have a row. The running season's number is one more than the last.
seasons = Table(
    "seasons",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("ended_at", Double, nullable=False),
)

PERSONAL = (players, results, careers, tallies)
"""The tables that hold a person's results in a server. `players` says who has any."""

# A row for each member of a group who have played a match with nobody else in it.
rivalries = Table(
    "rivalries",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("guild_id", BigInteger, primary_key=True),
    # A digest of the group's user ids.
    Column("circle", Text, primary_key=True),
    Column("wins", Integer, nullable=False),
    # The group's latest match.
    Column("game_id", Integer, nullable=False),
    Index("ix_rivalries_circle", "guild_id", "circle"),
    Index("ix_rivalries_latest", "user_id", "game_id"),
)
