"""Which game a slash command means: the channel's table, or one of the caller's other games."""

from collections.abc import Awaitable, Callable

from bot.commands.interaction.context import InteractionContext
from bot.games import departures
from bot.games.refusals import NoGameHere, NoneWaiting
from bot.games.views import Listing, listings
from bot.render.games import MOST_CHOICES, which_game
from bot.render.screen import action_id


async def game_here(context: InteractionContext) -> int | None:
    """The id of the open game in the caller's channel."""
    return await context.games.id_in_channel(context.interaction.channel_id or 0)


async def require_game_here(context: InteractionContext) -> int:
    """As `game_here`, but refuses if there is none."""
    if (game_id := await game_here(context)) is not None:
        return game_id
    raise NoGameHere


async def my_games(context: InteractionContext) -> list[Listing]:
    """The caller's open games in every server, those waiting on them first."""
    return listings(await context.games.of_person(context.user_id), context.user_id)


async def games_meant(context: InteractionContext) -> list[Listing]:
    """The games that a command could be meant for. Empty if only the channel's table can be."""
    if context.in_dm:
        return await my_games(context)
    user_id, table_id = context.user_id, await game_here(context)
    if table_id is not None and departures.is_in(await context.games.get(table_id), user_id):
        return []
    theirs = await context.games.of_person(user_id)
    here = context.interaction.channel_id
    games = [game for game in theirs if here in (game.place.channel_id, game.place.parent_id)]
    # A move typed in the wrong channel, but meant for a table, must not be made in a private game.
    tables = (game for game in theirs if not game.place.is_private)
    if not games and all(game.place.guild_id != context.guild_id for game in tables):
        games = [game for game in theirs if game.place.is_private]
    return listings(games, user_id)


async def games_to_move_in(context: InteractionContext) -> list[Listing]:
    """As `games_meant`, narrowed to those that are waiting for the caller."""
    games = await games_meant(context)
    waiting = [game for game in games if game.my_turn] or [game for game in games if game.away]
    if not waiting and len(games) > 1:
        raise NoneWaiting
    return (waiting or games)[:MOST_CHOICES]


async def for_game_meant(
    context: InteractionContext,
    action: str,
    handler: Callable[[InteractionContext, int], Awaitable[None]],
    *,
    prefer_waiting: bool = False,
) -> None:
    """Run a handler on the game meant. If that is unclear, ask with a button for each game.

    With `prefer_waiting`, the only game that is waiting for the caller is the one meant.
    """
    games = await games_meant(context)
    if prefer_waiting and sum(game.my_turn for game in games) == 1:
        games = games[:1]
    if not games:
        await handler(context, await require_game_here(context))
    elif len(games) == 1:
        await handler(context, games[0].id)
    else:
        await context.add(which_game(context.say, [(g, action_id(action, g.id)) for g in games]))
