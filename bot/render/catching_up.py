"""The lines of a hand that bring its player up to date."""

from bot.games.recaps import Recap
from bot.games.views import TableView
from bot.render import position, story, summaries
from bot.render.context import RenderContext
from bot.render.screen import lines

LEAST_LINES = 3


def catch_up(
    say: RenderContext, table: TableView, seat: int, after_move: bool, room: int
) -> list[str]:
    """What has happened since the player's last move, back into earlier rounds if need be.

    It keeps to `room` lines by leaving out the oldest moves, but has a line for each opponent.
    """
    steps = story.since_own_move(table, seat, including=after_move)
    least = max(LEAST_LINES, len(table.seats) - 1)
    if table.public is None or not table.recap or story.has_moved(table, seat):
        return story.tell(say, table, steps, reader=seat, room=max(room, least))
    *older, last = table.recaps
    ended = ["🏁 " + summaries.round_headline(say, table, last)]
    if table.place.is_private:
        # No summary is sent, so this is the only place where the round's points are explained.
        ended.append(summaries.hands_left(say, table, last))
    ended.append(f"**{position.round_name(say, table.public)}**")
    room -= len(lines(*ended).splitlines())
    told = story.tell(say, table, steps, reader=seat, room=max(room, least - 1))
    if not _followed(last, seat):
        return [*ended, *told]
    earlier: list[str] = []
    oldest = last
    while older and seat in oldest.idle and _followed(older[-1], seat):
        oldest = older.pop()
        moves = story.moves_made_for(oldest, seat)
        played = [story.played_for_you(say, table, moves)] if moves else []
        earlier = [*played, "🏁 " + summaries.round_headline(say, table, oldest), *earlier]
    ending = story.tell_ending(say, table, last, seat, room=room - len(earlier) - len(told))
    return [*earlier, *ending, *ended, *told]


def _followed(recap: Recap, seat: int) -> bool:
    """Whether a seat's player was in a round to its end, and so cares how it went."""
    return seat < len(recap.hands) and seat not in recap.stood_in
