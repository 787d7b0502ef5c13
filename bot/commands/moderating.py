"""`/crazy8-admin end` and `remove`. Discord checks the permission."""

import discord
from discord import app_commands

from bot.commands.interaction.boundary import Commands, answered
from bot.commands.interaction.buttons import ButtonRoute, UserId
from bot.commands.interaction.context import InteractionContext
from bot.games import departures, naming
from bot.games.game import Game
from bot.games.refusals import NoGameHere, NotInThisGame, UnknownButton
from bot.games.views import table_view
from bot.render import moderating
from bot.render.screen import Screen
from bot.render.summaries import verdict


@app_commands.command(description="End this channel's game, with no result")
@answered
async def end(context: InteractionContext) -> None:
    here = await _games_here(context)
    for event in () if here else context.services.channel_events:
        if await event.end(context):
            return
    games = here + await _games_in_threads(context)
    if not games:
        raise NoGameHere
    if len(games) == 1:
        await _ask_to_end(context, games[0])
    else:
        await context.add(moderating.which_table(context.say, list(map(table_view, games))))


@app_commands.command(description="Remove a player from this channel's game or tournament")
@app_commands.describe(player="Who to remove")
@answered
async def remove(context: InteractionContext, player: discord.User) -> None:
    games = await _games_here(context)
    if not any(departures.is_in(game, player.id) for game in games):
        target = naming.player(player.id, player.display_name, player.name)
        for event in context.services.channel_events:
            if await event.remove(context, target):
                return
        games += await _games_in_threads(context)
    game = next((game for game in games if departures.is_in(game, player.id)), None)
    if game is None:
        raise NotInThisGame if games else NoGameHere
    has_cards = any(seat.user_id == player.id for seat in game.dealt_seats)
    if has_cards and player.id != context.user_id and _forfeits(context, game):
        view, seat = table_view(game), game.find_seat(context.user_id)
        await context.add(moderating.removal_question(context.say, view, seat, player.id))
    else:
        await _remove(context, game, player.id)


async def press_pick(context: InteractionContext, game_id: int) -> None:
    """Ask about the one that was picked of several games."""
    await _ask_to_end(context, await _asked_about(context, game_id))


async def press_end(context: InteractionContext, game_id: int) -> None:
    """End a game, having confirmed it."""
    await _asked_about(context, game_id)
    changed = await context.change(
        game_id, lambda game: departures.end_as_moderator(game, context.user_id, context.now)
    )
    await context.show(Screen(verdict(context.say, table_view(changed.game))))


async def press_remove(context: InteractionContext, game_id: int, user_id: UserId) -> None:
    """Remove a player, having confirmed it."""
    await _remove(context, await _asked_about(context, game_id), user_id)


async def _ask_to_end(context: InteractionContext, game: Game) -> None:
    game.require_open()
    view, seat = table_view(game), game.find_seat(context.user_id)
    forfeits = _forfeits(context, game)
    await context.show(moderating.ending_question(context.say, view, seat, forfeits=forfeits))


async def _remove(context: InteractionContext, game: Game, user_id: int) -> None:
    await context.change(
        game.id, lambda game: departures.remove(game, context.user_id, user_id, context.now)
    )
    seat = game.find_seat(context.user_id)
    await context.show(moderating.removed(context.say, table_view(game), seat, user_id))


def _forfeits(context: InteractionContext, game: Game) -> bool:
    return departures.moderating_forfeits(game, context.user_id)


async def _games_here(context: InteractionContext) -> list[Game]:
    return await context.games.shown_in(context.guild_id, context.interaction.channel_id or 0)


async def _games_in_threads(context: InteractionContext) -> list[Game]:
    games = await context.games.in_server(context.guild_id)
    return [game for game in games if game.place.parent_id == context.interaction.channel_id]


async def _asked_about(context: InteractionContext, game_id: int) -> Game:
    """The game that a question named. Only a moderator can have one, on a private message."""
    context.require_moderators_message()
    game = await context.games.get(game_id)
    if context.interaction.channel_id not in (game.place.channel_id, game.place.parent_id):
        raise UnknownButton
    return game


ADMIN_COMMANDS: Commands = (end, remove)
BUTTONS = (
    ButtonRoute("admin-end", press_pick),
    ButtonRoute("admin-end:sure", press_end),
    ButtonRoute("admin-remove", press_remove),
)
