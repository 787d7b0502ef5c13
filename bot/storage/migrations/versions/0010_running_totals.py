"""Running totals of each person's matches and daily deals, so that no report reads them all."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

# Within a run of wins, losses or uncounted matches, the two row numbers keep the same distance.
_FILL_CAREERS = """
INSERT INTO careers (
    user_id, guild_id, league, matches, wins, points, streak, best_streak, best_round, uncounted
)
WITH scoped AS (
    SELECT user_id, game_id, ended_at, points, best_round,
        CASE wide.yes WHEN 1 THEN 0 ELSE guild_id END AS guild_id,
        CASE levelled.yes WHEN 1 THEN level ELSE league END AS league,
        CASE WHEN NOT counted THEN 0 WHEN place = 1 THEN 1 ELSE -1 END AS sign
    FROM results,
        (SELECT 0 AS yes UNION SELECT 1) AS wide, (SELECT 0 AS yes UNION SELECT 1) AS levelled
), numbered AS (
    SELECT *,
        row_number() OVER (
            PARTITION BY user_id, guild_id, league ORDER BY ended_at DESC, game_id DESC
        ) - row_number() OVER (
            PARTITION BY user_id, guild_id, league, sign ORDER BY ended_at DESC, game_id DESC
        ) AS run
    FROM scoped WHERE guild_id != -1 AND league IS NOT NULL
), runs AS (
    SELECT user_id, guild_id, league, sign, run, count(*) AS size,
        sum(points) AS points, max(best_round) AS best_round
    FROM numbered GROUP BY user_id, guild_id, league, sign, run
)
SELECT user_id, guild_id, league,
    sum(abs(sign) * size),
    sum(CASE sign WHEN 1 THEN size ELSE 0 END),
    sum(abs(sign) * points),
    sum(CASE run WHEN 0 THEN sign * size ELSE 0 END),
    max(CASE sign WHEN 1 THEN size ELSE 0 END),
    max(abs(sign) * best_round),
    sum(CASE sign WHEN 0 THEN size ELSE 0 END)
FROM runs GROUP BY user_id, guild_id, league
"""

_FILL_MEETINGS = """
INSERT INTO meetings (user_id, other_user_id, guild_id, user_ahead, other_user_ahead, level)
SELECT one.user_id, other.user_id, one.guild_id,
    count(*) FILTER (WHERE one.place < other.place),
    count(*) FILTER (WHERE one.place > other.place),
    count(*) FILTER (WHERE one.place = other.place)
FROM results AS one JOIN results AS other ON other.game_id = one.game_id
WHERE one.user_id < other.user_id AND one.counted AND other.counted
GROUP BY one.user_id, other.user_id, one.guild_id
"""

# Within a streak, the day keeps the same distance from the number of deals finished.
_FILL_DAILY_TOTALS = """
UPDATE daily_attempts
SET finished = totals.finished, score_sum = totals.score_sum, best_score = totals.best_score,
    streak = totals.streak, best_streak = totals.best_streak
FROM (
    SELECT *, max(streak) OVER (PARTITION BY user_id ORDER BY day) AS best_streak
    FROM (
        SELECT *, count(*) OVER (PARTITION BY user_id, day - finished ORDER BY day) AS streak
        FROM (
            SELECT user_id, day, count(*) OVER so_far AS finished,
                sum(score) OVER so_far AS score_sum, max(score) OVER so_far AS best_score
            FROM daily_attempts WHERE score IS NOT NULL
            WINDOW so_far AS (PARTITION BY user_id ORDER BY day)
        ) AS sums
    ) AS streaks
) AS totals
WHERE totals.user_id = daily_attempts.user_id AND totals.day = daily_attempts.day
"""


def upgrade() -> None:
    op.create_table(
        "careers",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("league", sa.Text, primary_key=True),
        *_counts("matches", "wins"),
        sa.Column("points", sa.BigInteger, nullable=False),
        *_counts("streak", "best_streak", "best_round", "uncounted"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "meetings",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("other_user_id", sa.BigInteger, primary_key=True, index=True),
        sa.Column("guild_id", sa.BigInteger, primary_key=True, index=True),
        *_counts("user_ahead", "other_user_ahead", "level"),
        sqlite_with_rowid=False,
    )
    for name in ("finished", "score_sum", "best_score", "streak", "best_streak"):
        op.add_column("daily_attempts", sa.Column(name, sa.Integer))
    # Without this index, finding the others in a match would read every result each time.
    op.create_index("ix_results_by_game", "results", ["game_id"])
    for statement in (_FILL_CAREERS, _FILL_MEETINGS, _FILL_DAILY_TOTALS):
        op.execute(statement)
    op.drop_index("ix_results_by_game")
    rated = ["user_id", "guild_id", "ended_at", "game_id"]
    _partial("ix_results_rated", "results", rated, "rating IS NOT NULL")
    _partial("ix_tournaments_open", "tournaments", ["guild_id"], "ended_at IS NULL")
    op.drop_index("ix_games_ended")
    _partial("ix_games_ended", "games", ["ended_at", "status"], "ended_at IS NOT NULL")


def _counts(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer, nullable=False) for name in names]


def _partial(name: str, table: str, columns: list[str], where: str) -> None:
    op.create_index(
        name, table, columns, sqlite_where=sa.text(where), postgresql_where=sa.text(where)
    )
