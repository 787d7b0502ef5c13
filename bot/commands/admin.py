"""`/crazy8-admin defaults`. Discord checks the permission."""

from dataclasses import replace

from discord import app_commands

from bot.commands import options
from bot.commands.interaction.boundary import Commands
from bot.commands.interaction.context import InteractionContext
from bot.commands.threads.screens import what_to_grant
from bot.delivery.permissions import missing_for_threads
from bot.games.setup import Defaults, HouseRules, SetupOverrides
from bot.locales import languages
from bot.render.rules import house_rules_button, rules_screen
from bot.render.screen import lines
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
    screen = rules_screen(say, new.setup, new.setup.rules)
    await context.add(replace(screen, text=text, rows=[[house_rules_button(say, "server")]]))


ADMIN_COMMANDS: Commands = (defaults,)
