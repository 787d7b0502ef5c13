"""Who may have a hint, working it out, and marking the match as hinted."""

from functools import partial

from bot.features.coaching.refusals import NoHints, TooBusy
from bot.games import moves
from bot.games.game import Game
from bot.service.workers import Workers, WorkersUnavailable
from engine.coaching.hints import Hint, hint
from engine.views import SeatView


def position_to_hint(game: Game, user_id: int, step: int | None = None) -> SeatView:
    """What the person sees now. Refuses unless they may have a hint for this move."""
    view = moves.hand_of(game, user_id)
    if not game.offers_hints:
        raise NoHints
    moves.check_turn(game, user_id, step)
    return view


def take_hint(game: Game, user_id: int, step: int) -> None:
    """Record that the person is being shown the hint that was worked out at `step`."""
    position_to_hint(game, user_id, step)
    game.hinted = True


async def find_hint(workers: Workers, game_id: int, view: SeatView) -> Hint:
    """The hint for a position. Asking again gives the same one."""
    try:
        return await workers.run(partial(hint, view, f"{game_id}/{view.public.step}"))
    except WorkersUnavailable:
        raise TooBusy from None
