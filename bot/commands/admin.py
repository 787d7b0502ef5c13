"""`/crazy8-admin`: a server's defaults, and moderating a game. Discord checks the permission."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.commands import finding, options
from bot.commands.boundary import Commands, answered
from bot.commands.call import Call
from bot.commands.options import CardValue, HandSize, Target
from bot.locales import language_for, languages, later
from bot.render.names import plain
from bot.render.rules import rules_screen
from bot.render.screen import lines
from bot.storage import lookups
from bot.storage.servers import Defaults
from bot.tables import departures, results
from bot.tables.game import Game
from bot.tables.parts import Ending
from bot.tables.refusals import NotInThisGame
from engine.rules import MIN_PLAYERS


@app_commands.command(description=later("See or set this server's usual rules, pace and language"))
@app_commands.describe(language=later("The language of tables in this server"))
@app_commands.choices(language=options.LANGUAGES)
@options.setup_options
@answered
async def defaults(
    call: Call,
    rules: str | None = None,
    target: Target | None = None,
    pace: str | None = None,
    language: str | None = None,
    hand_size: HandSize | None = None,
    drawing: str | None = None,
    draw_by_choice: bool | None = None,
    reshuffle: bool | None = None,
    action_cards: str | None = None,
    chaining: str | None = None,
    eight_value: CardValue | None = None,
    ace_value: CardValue | None = None,
    face_value: CardValue | None = None,
) -> None:
    wishes = options.wishes_from(locals())
    say, old = call.say, await call.dealer.servers.defaults(call.guild_id)
    chosen = None if language == options.FOLLOW_DISCORD else language or old.language
    new = Defaults(old.setup.granting(wishes), chosen)
    new.setup.rules.check(MIN_PLAYERS)
    if new != old:
        await call.dealer.servers.set_defaults(call.guild_id, new)
    if new.language != old.language:
        await _translate_tables(call, chosen or language_for(str(call.interaction.guild_locale)))
    text = lines(
        say("New tables here start with these rules. Running games keep their own."),
        say(
            "Language: {language}", language=languages().get(chosen or "") or say("Same as Discord")
        ),
    )
    await call.add(replace(rules_screen(say, new.setup, new.setup.rules), text=text))


@app_commands.command(description=later("End this channel's game, with no result"))
@answered
async def end(call: Call) -> None:
    game_id = await finding.require_game_here(call)
    await call.change(game_id, lambda game: results.end(game, Ending.MODERATOR, call.now))
    await call.tell(call.say("The game is over, with no result."))


@app_commands.command(description=later("Remove a player from this channel's game"))
@app_commands.describe(player=later("Who to remove"))
@answered
async def remove(call: Call, player: discord.User) -> None:
    def use_case(game: Game) -> None:
        if player.id not in game.staying_ids:
            raise NotInThisGame
        departures.leave(game, player.id, call.now)

    await call.change(await finding.require_game_here(call), use_case)
    await call.tell(call.say("{name} is out of the game.", name=plain(player.display_name)))


async def _translate_tables(call: Call, language: str) -> None:
    def translate(game: Game) -> None:
        game.language = language
        game.touch()

    for game_id in await lookups.open_in_server(call.dealer.database, call.guild_id):
        await call.dealer.change(game_id, translate)


ADMIN_COMMANDS: Commands = (defaults, end, remove)
