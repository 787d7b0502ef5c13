"""Game format 3, which gives each game a kind in place of its flags."""

from typing import Any

import orjson
import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

GAMES_AT_ONCE = 1000
_games = sa.table("games", *map(sa.column, ("id", "format", "state")))


def upgrade() -> None:
    connection, last_id = op.get_bind(), 0
    old = sa.select(_games).where(_games.c.format == 2).order_by(_games.c.id).limit(GAMES_AT_ONCE)
    while rows := connection.execute(old.where(_games.c.id > last_id)).all():
        last_id = rows[-1].id
        if converted := [values for values in map(_converted, rows) if values]:
            connection.execute(
                _games.update().where(_games.c.id == sa.bindparam("game")), converted
            )


def _converted(row: Any) -> dict[str, Any] | None:
    """A row's new values. A damaged row stays as it is, and the bot sets it aside."""
    try:
        game = orjson.loads(row.state)
        _give_kind(game)
        # 1.0 took votes from people who were waiting for their first deal.
        dealt = len(game["checkpoint"]["totals"]) if game["checkpoint"] else 0
        game["votes"] = [vote for vote in game["votes"] if vote[1] < dealt]
    except (ValueError, LookupError, TypeError, AttributeError):
        return None
    return {"game": row.id, "format": 3, "state": orjson.dumps(game).decode()}


def _give_kind(game: dict[str, Any]) -> None:
    private, gave_way = game["place"].get("owner_id") is not None, game.pop("gave_way", False)
    game.pop("hints_allowed", None)
    game["shares_channel"] = gave_way and not private
    if tournament_id := game.pop("tournament_id", None):
        game |= {"kind": "tournament", "part_of": tournament_id}
    if game.pop("daily", False):
        midnight = game["sealed_until"]
        game |= {"kind": "daily", "part_of": int(midnight // 86400) - 1}
        game["closes_at"] = midnight + 3600
    game.setdefault("kind", "solo" if private and not gave_way else "table")
    if game["ending"] == "tournament_over":
        game["ending"] = "called_off"
