"""The tables of the daily deal."""

from sqlalchemy import BigInteger, Column, Double, Integer, Table, Text

from bot.storage.schema import metadata

deals = Table(
    "daily_deals",
    metadata,
    Column("day", Integer, primary_key=True, autoincrement=False),
    # Each day's seed is drawn afresh, so it says nothing about any other day's.
    Column("seed", Text, nullable=False),
    Column("hard_score", Integer),
)

attempts = Table(
    "daily_attempts",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("day", Integer, primary_key=True),
    # No foreign key: a streak outlives the games of a server that has removed the bot.
    Column("game_id", Integer, nullable=False),
    Column("score", Integer),
    Column("finished_at", Double),
    # The person's `Totals` up to this day. All are null unless the deal was finished.
    Column("finished", Integer),
    Column("score_sum", Integer),
    Column("best_score", Integer),
    Column("streak", Integer),
    Column("best_streak", Integer),
)

reminders = Table(
    "daily_reminders",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("user_id", BigInteger, nullable=False, unique=True),
    Column("due_at", Double, nullable=False),
    # How many have been sent since the person last opened a daily deal.
    Column("ignored", Integer, nullable=False),
    sqlite_autoincrement=True,
)

# The servers in which each person has opened today's deal. Deleted when the day is over.
entries = Table(
    "daily_entries",
    metadata,
    Column("day", Integer, primary_key=True),
    Column("guild_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
)

# Who has had today's attempt, as a hash. A mark stays when its person deletes their data, so that
# doing so gives no second try. Deleted when the day is over.
marks = Table(
    "daily_marks",
    metadata,
    Column("day", Integer, primary_key=True),
    Column("mark", Text, primary_key=True),
)
