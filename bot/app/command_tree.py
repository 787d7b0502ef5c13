"""The command tree and the button table, and registering the commands with Discord."""

import hashlib
import json
import logging

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.app.features import FEATURES
from bot.commands import (
    admin,
    holidays,
    hosting,
    information,
    joining,
    leaving,
    moderating,
    offers,
    playing,
    preferences,
    quiet_offer,
    seating,
    solo,
    votes,
)
from bot.commands.interaction.boundary import serve
from bot.commands.interaction.buttons import Buttons
from bot.commands.interaction.context import InteractionContext
from bot.locales import ENGLISH, language_for
from bot.render.context import RenderContext
from bot.storage import installation
from bot.storage.database import Database

log = logging.getLogger(__name__)

_HANDLERS = (seating, joining, hosting, playing, information, leaving, votes, holidays, preferences)
_COMMANDS = [command for module in _HANDLERS for command in module.COMMANDS]
_COMMANDS += [command for feature in FEATURES for command in feature.commands]
_ADMIN_COMMANDS = [
    *admin.ADMIN_COMMANDS,
    *moderating.ADMIN_COMMANDS,
    *(c for one in FEATURES for c in one.admin_commands),
]
_BUTTONS = [
    b
    for one in (*_HANDLERS, admin, moderating, offers, solo, quiet_offer)
    for b in getattr(one, "BUTTONS", ())
]
_BUTTONS += [button for feature in FEATURES for button in feature.buttons]
# Names that are typed stay the same in every language, so that help and players can quote them.
_NAMES = (Location.command_name, Location.group_name, Location.parameter_name)


class Translator(app_commands.Translator):
    """Translates descriptions and choices from the catalogues."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = language_for(locale.value)
        is_typed = context.location in _NAMES and context.data is not offers.challenge
        if language == ENGLISH or is_typed:
            return None
        return ": ".join(map(RenderContext(language), string.extras.get("parts", [string.message])))


class Tree(app_commands.CommandTree[discord.Client]):
    """`/crazy8`, `/crazy8-admin` and every button."""

    def __init__(self, client: discord.Client) -> None:
        # A user-installed app couldn't post the table or send later turns.
        super().__init__(client, allowed_installs=app_commands.AppInstallationType(guild=True))
        self.buttons = Buttons(_BUTTONS)
        players = app_commands.Group(
            name="crazy8",
            description="Play Crazy Eights",
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        )
        moderators = app_commands.Group(
            name="crazy8-admin",
            description="Manage Crazy Eights in this server",
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            default_permissions=discord.Permissions(manage_guild=True),
        )
        for group, commands in ((players, _COMMANDS), (moderators, _ADMIN_COMMANDS)):
            for command in commands:
                group.add_command(command)
            self.add_command(group)
        self.add_command(offers.challenge)

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Send a failure to find a command, or to read its options, through the same boundary."""

        async def fail(context: InteractionContext) -> None:
            raise error

        await serve(interaction, fail)

    async def digest(self) -> str:
        """A digest of the commands here together with those that Discord holds."""
        translator = Translator()
        ours = [await c.get_translated_payload(self, translator) for c in self.get_commands()]
        theirs = {command.id: command.to_dict() for command in await self.fetch_commands()}
        return hashlib.sha256(json.dumps([ours, theirs], sort_keys=True).encode()).hexdigest()

    async def register(self, database: Database) -> None:
        """Register the commands if they have changed, here or at Discord."""
        if await self.digest() != await installation.commands_digest(database):
            await self.set_translator(Translator())
            await self.sync()
            await installation.set_commands_digest(database, await self.digest())
            log.info("Registered the slash commands")
