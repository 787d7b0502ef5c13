"""Which game a slash command means: the channel's or, in a DM, the one that is waiting."""

from collections.abc import Awaitable, Callable

from bot.commands.call import Call
from bot.render.games import MOST_CHOICES, which_game
from bot.render.screen import action_id
from bot.storage import lookups
from bot.tables.refusals import NoGameHere, NoneWaiting
from bot.tables.views import Listing, listings


async def game_here(call: Call) -> int | None:
    """The id of the open game in the caller's channel."""
    return await lookups.open_in_channel(call.dealer.database, call.interaction.channel_id or 0)


async def require_game_here(call: Call) -> int:
    """As `game_here`, refusing if there is none."""
    if (game_id := await game_here(call)) is None:
        raise NoGameHere
    return game_id


async def my_games(call: Call) -> list[Listing]:
    """The caller's open games in every server, those waiting on them first."""
    return listings(await lookups.open_for_person(call.dealer.database, call.user_id), call.user_id)


async def games_to_move_in(call: Call) -> list[Listing]:
    """The games that a move sent by DM could be meant for."""
    games = await my_games(call)
    if not games:
        raise NoGameHere
    waiting = [game for game in games if game.my_turn] or [game for game in games if game.away]
    if not waiting and len(games) > 1:
        raise NoneWaiting
    return (waiting or games)[:MOST_CHOICES]


async def at_table(
    call: Call, action: str, handler: Callable[[Call, int], Awaitable[None]]
) -> None:
    """Run a button's handler on the game meant, or ask which with that action's buttons."""
    if not call.in_dm:
        await handler(call, await require_game_here(call))
        return
    games = await my_games(call)
    if action == "hand" and sum(game.my_turn for game in games) == 1:
        games = games[:1]
    if not games:
        raise NoGameHere
    if len(games) == 1:
        await handler(call, games[0].id)
    else:
        await call.add(which_game(call.say, [(g, action_id(action, g.id)) for g in games]))
