"""Commands that only show something: the table, one's games, the rules and help."""

from dataclasses import replace

from discord import app_commands

from bot.commands import finding
from bot.commands.boundary import Commands, answered
from bot.commands.buttons import Action
from bot.commands.call import Call
from bot.delivery import permissions
from bot.locales import later
from bot.render.games import games_screen
from bot.render.help import help_screen
from bot.render.rules import rules_screen
from bot.render.table import table_screen
from bot.tables.game import Game
from bot.tables.setup import Setup
from bot.tables.views import table_view


@app_commands.command(description=later("Bring the table to the bottom of the channel"))
@answered
async def table(call: Call) -> None:
    await finding.at_table(call, "table", press_table)


@app_commands.command(description=later("List your games in every server"))
@answered
async def games(call: Call) -> None:
    await press_games(call, 0, "")


@app_commands.command(description=later("Read the rules in force here"))
@answered
async def rules(call: Call) -> None:
    await press_rules_here(call)


@app_commands.command(name="help", description=later("Learn the game in a minute"))
@answered
async def show_help(call: Call) -> None:
    game = await _game_in_view(call)
    await call.add(help_screen(call.say, game.setup if game else await _usual_setup(call)))


async def press_table(call: Call, game_id: int) -> None:
    """Repost the table or, where that can't be done, show it privately."""
    call.services.limits.reports.spend(call.user_id)
    interaction = call.interaction
    lacks = permissions.missing(interaction.app_permissions, interaction.channel)

    def repost(game: Game) -> None:
        game.require_open()
        if not call.in_dm:
            game.touch(repost=True)

    view = table_view(await call.change(game_id, repost))
    lacks = lacks if permissions.can_post(view.lacks) else view.lacks
    if call.in_dm:
        await call.add(replace(table_screen(call.say, view), rows=()))
    elif permissions.can_post(lacks):
        await call.tell(call.say("The table is at the bottom of the channel."))
    else:
        await call.add(table_screen(call.say, replace(view, lacks=lacks)))


async def press_games(call: Call, page: int, _button: str) -> None:
    """Show a page of the caller's games."""
    call.services.limits.reports.spend(call.user_id)
    await call.show(games_screen(call.say, await finding.my_games(call), page))


async def press_rules(call: Call, game_id: int) -> None:
    """Explain one table's rules."""
    view = table_view(await call.dealer.games.get(game_id))
    players = len(view.public.hand_sizes) if view.public else None
    target = view.public.target if view.public else None
    await call.add(rules_screen(call.say, view.setup, view.rules, players, target))


async def press_rules_here(call: Call) -> None:
    """Explain the rules of the game in view, or else those that a new one would have."""
    if game := await _game_in_view(call):
        await press_rules(call, game.id)
    else:
        setup = await _usual_setup(call)
        await call.add(rules_screen(call.say, setup, setup.rules))


async def _game_in_view(call: Call) -> Game | None:
    if call.in_dm:
        game_id = next((game.id for game in await finding.my_games(call)), None)
    else:
        game_id = await finding.game_here(call)
    return None if game_id is None else await call.dealer.games.get(game_id)


async def _usual_setup(call: Call) -> Setup:
    return Setup() if call.in_dm else (await call.dealer.servers.defaults(call.guild_id)).setup


COMMANDS: Commands = (table, games, rules, show_help)
ACTIONS = (
    Action("table", press_table),
    Action("games", press_games),
    Action("rules", press_rules),
    Action("rules-here", press_rules_here),
)
