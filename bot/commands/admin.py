"""`/crazy8-admin`: a server's defaults, and moderating a game. Discord checks the permission."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.commands import options
from bot.commands.interaction import game_lookup
from bot.commands.interaction.boundary import Commands, answered
from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import InteractionContext
from bot.commands.threads.screens import what_to_grant
from bot.delivery.permissions import missing_for_threads
from bot.games import departures, naming
from bot.games.refusals import NoGameHere, NotInThisGame, UnknownButton
from bot.games.setup import Defaults, HouseRules, SetupOverrides
from bot.games.views import table_view
from bot.locales import languages
from bot.render.games import which_table
from bot.render.names import person_name, plain
from bot.render.rules import rules_screen
from bot.render.screen import Screen, action_id, lines
from bot.render.summaries import verdict
from engine.rules import MIN_PLAYERS


@app_commands.command(description="See or set this server's usual rules, pace and language")
@app_commands.describe(
    language="The language of tables in this server",
    threads="Open each table in a thread of its own?",
    reset="First forget the saved length and house rules",
)
@app_commands.choices(language=options.LANGUAGES)
@options.with_setup_options
async def defaults(
    context: InteractionContext,
    overrides: SetupOverrides,
    language: str | None = None,
    threads: bool | None = None,
    reset: bool = False,
) -> None:
    say, old = context.say, await context.preferences.server_defaults(context.guild_id)
    chosen = None if language == options.FOLLOW_DISCORD else language or old.language
    setup = replace(old.setup, house=HouseRules()) if reset else old.setup
    in_threads = old.threads if threads is None else threads
    new = Defaults(setup.with_overrides(overrides, keep_house_rules=True), chosen, in_threads)
    new.setup.rules.check(MIN_PLAYERS)
    await context.preferences.set_server_defaults(
        context.guild_id, new, context.table_language(chosen)
    )
    text = lines(
        say("New tables here start with these rules. Running games keep their own."),
        say("The saved length and house rules stay until you give `reset:True`.")
        if new.setup.house.changes
        else "",
        say(
            "Language: {language}", language=languages().get(chosen or "") or say("Same as Discord")
        ),
        say("Each table opens in a thread of its own.") if in_threads else "",
        what_to_grant(say, missing_for_threads(context.interaction.app_permissions))
        if in_threads
        else "",
    )
    await context.add(replace(rules_screen(say, new.setup, new.setup.rules), text=text))


@app_commands.command(description="End this channel's game, with no result")
@answered
async def end(context: InteractionContext) -> None:
    games = await game_lookup.tables_here(context)
    if len(games) == 1:
        await _end(context, games[0].id)
    else:
        choices = [(table_view(game), action_id("admin-end", game.id)) for game in games]
        await context.add(which_table(context.say, choices))


async def press_end(context: InteractionContext, game_id: int) -> None:
    """End the one that was picked of a channel's games."""
    # Only someone who was allowed to run the command has this button on a private message.
    if not context.on_private_message or context.in_dm:
        raise UnknownButton
    if (await context.games.get(game_id)).place.channel_id != context.interaction.channel_id:
        raise UnknownButton
    await _end(context, game_id)


async def _end(context: InteractionContext, game_id: int) -> None:
    changed = await context.change(
        game_id, lambda game: departures.end_as_moderator(game, context.user_id, context.now)
    )
    await context.show(Screen(verdict(context.say, table_view(changed.game))))


@app_commands.command(description="Remove a player from this channel's game or tournament")
@app_commands.describe(player="Who to remove")
@answered
async def remove(context: InteractionContext, player: discord.User) -> None:
    say = context.say
    name = person_name(say, naming.player(player.id, player.display_name, player.name).name)
    try:
        await _remove_from_game(context, player.id)
    except (NoGameHere, NotInThisGame):
        left = [one for step in context.services.removals for one in await step(context, player.id)]
        if not left:
            raise
        events = say.all_of([f"**{plain(one)}**" for one in left])
        await context.tell(say("{name} is out of {tournament}.", name=name, tournament=events))
    else:
        await context.tell(say("{name} is out of the game.", name=name))


async def _remove_from_game(context: InteractionContext, user_id: int) -> None:
    games = await game_lookup.tables_here(context)
    game_id = next((game for game in games if departures.is_in(game, user_id)), games[0]).id
    await context.change(
        game_id, lambda game: departures.remove(game, context.user_id, user_id, context.now)
    )


ADMIN_COMMANDS: Commands = (defaults, end, remove)
BUTTONS = (ButtonRoute("admin-end", press_end),)
