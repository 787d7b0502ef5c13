"""What one player is shown of a game, whichever way it reaches them."""

from bot.render import story
from bot.render.ending import ending
from bot.render.hand import hand_screen
from bot.render.refusals import explain
from bot.render.screen import Screen, lines
from bot.render.voice import Voice
from bot.tables import moves
from bot.tables.game import Game
from bot.tables.people import Person
from bot.tables.refusals import NotDealtIn
from bot.tables.views import table_view


def private_screen(
    say: Voice,
    game: Game,
    person: Person,
    *,
    by_dm: bool,
    note: str | None = None,
    recap: bool | None = None,
    after_move: bool = False,
) -> Screen:
    """The person's hand, or how the game ended.

    By default the last round's summary is included until they have moved in this one.
    """
    seat = game.find_seat(person.id)
    table = table_view(game, seat)
    if game.status.over:
        return ending(say, table, seat, by_dm=by_dm)
    try:
        view = moves.hand_of(game, person.id)
    except NotDealtIn as refusal:
        return Screen(lines(note, explain(say, refusal, table.rules)))
    if recap is None:
        recap = len(story.since_own_move(table, view.seat, including=False)) == len(
            view.public.history
        )
    return hand_screen(
        say,
        table,
        view,
        by_dm=by_dm,
        note=note,
        recap=recap,
        after_move=after_move,
        offer_forced=not person.play_forced,
    )
