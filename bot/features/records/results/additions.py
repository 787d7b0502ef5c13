"""What the records add to a match's final standings."""

from bot.games.views import TableView
from bot.render.additions import Addition, Spot
from bot.render.context import RenderContext


def _off_the_boards(say: RenderContext, table: TableView, seat: int | None) -> str | None:
    alone = sum(one.competes for one in table.seats) == 1 and table.kind.traits.recorded
    counted = table.place.guild_id and any(verdict.counts for verdict in table.verdicts)
    if table.setup.is_named_set or not (alone and counted):
        return None
    return say("With house rules, a match against computers is in your stats but on no board.")


ADDITIONS = (Addition(Spot.STANDINGS_FOOTNOTE, _off_the_boards),)
