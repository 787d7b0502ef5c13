"""What the records add to a match's final standings."""

from bot.features.records.results.outcomes import is_for_the_boards
from bot.games.views import TableView
from bot.render.additions import Addition, Spot
from bot.render.context import RenderContext


def _off_the_boards(say: RenderContext, table: TableView, seat: int | None) -> str | None:
    counted = table.kind.traits.recorded and any(verdict.counts for verdict in table.verdicts)
    if is_for_the_boards(table.setup, table.seats) or not (table.place.guild_id and counted):
        return None
    return say(
        "This is in your stats but on no board. Against computers, the boards take only matches "
        "begun alone, without house rules."
    )


ADDITIONS = (Addition(Spot.STANDINGS_FOOTNOTE, _off_the_boards),)
