"""What one player is shown of a game, whichever way it reaches them."""

from bot.games import moves
from bot.games.game import Game
from bot.games.people import Person
from bot.games.refusals import NotDealtIn
from bot.games.views import table_view
from bot.outbox.record import Outbox
from bot.render.context import RenderContext
from bot.render.corrections import with_standing
from bot.render.ending import ending
from bot.render.hand import hand_screen, receipt
from bot.render.refusals import explain
from bot.render.screen import Screen
from bot.render.summaries import round_panel


def player_screen(
    say: RenderContext,
    game: Game,
    person: Person,
    *,
    by_dm: bool,
    after_move: bool = False,
    missing_permissions: tuple[str, ...] = (),
) -> Screen:
    """The person's hand, or how the game ended."""
    seat = game.find_seat(person.id)
    table = table_view(game, seat, missing_permissions)
    if game.status.over:
        return ending(say, table, seat, by_dm=by_dm)
    try:
        view = moves.hand_of(game, person.id)
    except NotDealtIn as refusal:
        return Screen(explain(say, refusal))
    return hand_screen(
        say,
        table,
        view,
        by_dm=by_dm,
        after_move=after_move,
        offer_forced=not person.play_forced,
        offer_obvious=not person.play_obvious,
    )


def summary_screen(say: RenderContext, game: Game, person: Person) -> Screen:
    """The last round's summary, as a message that stays in the person's DMs."""
    seat = game.find_seat(person.id)
    return Screen(panels=[round_panel(say, table_view(game, seat), game.recaps[-1], seat)])


def retired_screen(say: RenderContext, game: Game, person: Person, outbox: Outbox) -> Screen:
    """What a hand shrinks to once it is no longer kept up to date."""
    if game.status.over:
        # The message that follows says who won.
        return Screen(say("The match is over."))
    view = moves.hand_of(game, person.id)
    table = table_view(game, view.seat)
    screen = receipt(say, table, view)
    # With no newer message on its way, this one must lead back to the hand.
    return screen if outbox.notice_to(person.id) else with_standing(say, table, view.seat, screen)
