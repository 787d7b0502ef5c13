"""Commands that only show something: the table, one's games, the rules and help."""

from dataclasses import replace

from discord import app_commands

from bot.commands.interaction import game_lookup
from bot.commands.interaction.boundary import Commands, answered
from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import InteractionContext
from bot.commands.playing import press_hand
from bot.commands.server_tables import other_tables
from bot.delivery import permissions
from bot.games import lobby
from bot.games.game import Game
from bot.games.kinds import Kind
from bot.games.views import table_view
from bot.render.games import games_screen
from bot.render.help import help_screen
from bot.render.rules import house_rules_button, rules_screen
from bot.render.table import table_screen


@app_commands.command(description="Bring the table to the bottom of the channel")
@answered
async def table(context: InteractionContext) -> None:
    if game_id := await game_lookup.game_here(context):
        await press_table(context, game_id)
    else:
        await game_lookup.for_game_meant(context, "table", press_table)


@app_commands.command(description="List your games, and the other tables in this server")
@answered
async def games(context: InteractionContext) -> None:
    await press_games(context, 0, "")


@app_commands.command(description="Read the rules in force here")
@answered
async def rules(context: InteractionContext) -> None:
    await press_rules_here(context)


@app_commands.command(name="help", description="Learn the game in a minute")
@answered
async def show_help(context: InteractionContext) -> None:
    game = await _game_in_view(context)
    in_force = context.in_dm or not (game and game.place.is_private)
    setup = game.setup if game and in_force else await context.usual_setup()
    await context.add(help_screen(context.say, setup, context.services.links, in_dm=context.in_dm))


async def press_table(context: InteractionContext, game_id: int) -> None:
    """Repost the table or, where that can't be done, show it privately."""
    context.services.limits.reports.spend(context.user_id)
    if (await context.games.get(game_id)).place.is_private:
        await press_hand(context, game_id)
        return
    if context.in_dm:
        stored = await context.games.stored(game_id)
        stored.game.require_open()
        view = table_view(stored.game, None, stored.outbox.missing_permissions)
        await context.add(replace(table_screen(context.say, view), rows=()))
        return
    changed = await context.change(game_id, lobby.request_table)
    missing = changed.outbox.missing_permissions
    if permissions.can_post(missing):
        interaction = context.interaction
        missing = permissions.missing(interaction.app_permissions, interaction.channel)
    if permissions.can_post(missing):
        await context.tell(context.say("The table is at the bottom of the channel."))
    else:
        await context.add(table_screen(context.say, table_view(changed.game, None, missing)))


async def press_games(context: InteractionContext, page: int, _button: str) -> None:
    """Show a page of the caller's games, and of the server's other tables."""
    context.services.limits.reports.spend(context.user_id)
    mine, others = await game_lookup.my_games(context), await other_tables(context)
    links = [link for find in context.services.server_links for link in await find(context)]
    await context.show(games_screen(context.say, mine, page, others, links))


async def press_rules(context: InteractionContext, game_id: int) -> None:
    """Explain one table's rules."""
    view = table_view(await context.games.get(game_id))
    players = len(view.public.hand_sizes) if view.public else None
    target = view.public.target if view.public else None
    timed = not view.place.is_private
    screen = rules_screen(context.say, view.setup, view.rules, players, target, timed=timed)
    if view.kind is Kind.SOLO:
        screen = replace(screen, rows=[[house_rules_button(context.say, game_id)]])
    await context.add(screen)


async def press_rules_here(context: InteractionContext) -> None:
    """Explain the rules of the game in view, or else those that a new one would have."""
    if game := await _game_in_view(context):
        await press_rules(context, game.id)
    else:
        setup = await context.usual_setup()
        await context.add(rules_screen(context.say, setup, setup.rules, timed=not context.in_dm))


async def _game_in_view(context: InteractionContext) -> Game | None:
    game_id = await game_lookup.game_here(context)
    if game_id is None:
        game_id = next((game.id for game in await game_lookup.games_meant(context)), None)
    return None if game_id is None else await context.games.get(game_id)


COMMANDS: Commands = (table, games, rules, show_help)
BUTTONS = (
    ButtonRoute("table", press_table),
    ButtonRoute("games", press_games),
    ButtonRoute("rules", press_rules),
    ButtonRoute("rules-here", press_rules_here),
)
