"""What a handler is given: who is asking, from where, and the services that it may call."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar

import discord

from bot import clock
from bot.commands.interaction.answering import Responder
from bot.commands.interaction.usage_limits import Limits
from bot.delivery.api import DiscordApi
from bot.delivery.membership import Membership
from bot.delivery.open_hands import OpenHands
from bot.delivery.permissions import invite_link
from bot.games import naming
from bot.games.game import Game
from bot.games.people import Person, Player
from bot.games.refusals import (
    BotNotInServer,
    PanelExpired,
    ServerOnly,
    StorageUnavailable,
    UnknownButton,
)
from bot.games.setup import Setup
from bot.locales import language_for
from bot.render.context import RenderContext
from bot.render.operator_links import OperatorLinks
from bot.render.screen import Button, Screen
from bot.service.computers import ComputerPlayers
from bot.service.games import Caller, GameService
from bot.service.pipeline import Changed
from bot.service.preferences import PreferenceService
from bot.service.saved_rules import SavedRules
from bot.tasks import Tasks

GRANT_SECONDS = 15 * 60
T = TypeVar("T")
EndingScreen = Callable[["InteractionContext", Game], Awaitable[Screen | None]]
"""Gives a feature's closing screen for one of its private games, and None for any other."""
ServerLinks = Callable[["InteractionContext"], Awaitable[Sequence[Button]]]
"""Gives links to what a feature is running in the caller's server, for `/crazy8 games`."""


class ChannelEvent(NamedTuple):
    """What a feature does with a command in a channel where it runs something.

    Each returns whether it has answered. They are asked only if no game there is meant.
    """

    join: Callable[["InteractionContext"], Awaitable[bool]]
    end: Callable[["InteractionContext"], Awaitable[bool]]
    remove: Callable[["InteractionContext", Player], Awaitable[bool]]


@dataclass(frozen=True)
class Services:
    """What handlers work with."""

    games: GameService
    preferences: PreferenceService
    saved_rules: SavedRules
    features: Mapping[type, Any]
    """Each feature's service, by its class."""
    open_hands: OpenHands
    api: DiscordApi
    membership: Membership
    voice: RenderContext
    """The icons and the features' additions, for no reader in particular."""
    limits: Limits
    tasks: Tasks
    links: OperatorLinks
    computers: ComputerPlayers
    endings: Sequence[EndingScreen]
    server_links: Sequence[ServerLinks]
    channel_events: Sequence[ChannelEvent]
    answer_listeners: list[Callable[[float], None]] = field(default_factory=list)
    """Each is told how many seconds every interaction took to acknowledge."""


class InteractionContext(Responder):
    """One interaction. `Responder` has the ways to answer it."""

    def __init__(self, services: Services, interaction: discord.Interaction) -> None:
        super().__init__(
            interaction, services.api.uploads, services.tasks, services.answer_listeners
        )
        self.services = services
        self.games, self.preferences = services.games, services.preferences
        self.user_id = interaction.user.id
        self.now = clock.now()
        self._adopt(Person(self.user_id))

    @property
    def player(self) -> Player:
        """The caller, under the name shown where they are calling from."""
        user = self.interaction.user
        return naming.player(user.id, user.display_name, user.name)

    @property
    def guild_id(self) -> int:
        """The server that the call came from. Refuses if it came by DM."""
        if self.interaction.guild_id is None:
            raise ServerOnly
        return self.interaction.guild_id

    def require_moderators_message(self) -> None:
        """Refuse a tap unless it is on a private answer to one of `/crazy8-admin`'s commands.

        A server may grant those to anyone, which only Discord knows. So for someone who can't
        manage the server, such an answer works only while it is new.
        """
        message = self.interaction.message
        if not (message and self.on_private_message) or self.in_dm:
            raise UnknownButton
        is_new = self.now - message.created_at.timestamp() < GRANT_SECONDS
        if not (is_new or self.interaction.permissions.manage_guild):
            raise PanelExpired

    def require_bot_in_server(self) -> None:
        """Refuse in a server that installed the commands without the bot, as Add App may do."""
        if not self.services.membership.is_in(self.guild_id):
            raise BotNotInServer(invite_link(self.interaction.application_id))

    def caller(self, *, watching: bool) -> Caller:
        """The caller as the service knows them. They are `watching` if shown their hand next."""
        tapped = self.interaction.message if self.on_dm else None
        return Caller(self.user_id, watching, tapped.id if tapped else None)

    def can_see(self, channel_id: int, parent_id: int | None = None) -> bool:
        """Whether the caller may view a channel, or a public thread in the channel `parent_id`.

        One that the bot can't look up counts as hidden, and so does a private thread from outside.
        """
        guild, member = self.interaction.guild, self.interaction.user
        if channel_id == self.interaction.channel_id:
            return True
        if guild is None or not isinstance(member, discord.Member):
            return False
        if (thread := guild.get_thread(channel_id)) and not thread.is_private():
            parent_id = thread.parent_id
        channel = guild.get_channel(parent_id or channel_id)
        return channel is not None and channel.permissions_for(member).view_channel

    def table_language(self, chosen: str | None) -> str:
        """The language of this server's tables, given the one that it has chosen, if any."""
        return chosen or language_for(str(self.interaction.guild_locale))

    async def usual_setup(self) -> Setup:
        """The setup that a new game would have here."""
        if self.in_dm:
            return Setup()
        return (await self.preferences.server_defaults(self.guild_id)).setup

    async def server_language(self) -> str:
        """The language of whatever is posted in the caller's server."""
        return self.table_language((await self.preferences.server_defaults(self.guild_id)).language)

    def feature(self, kind: type[T]) -> T:
        """The service of a feature that stands on top of games."""
        service: T = self.services.features[kind]
        return service

    async def load_person(self) -> None:
        """Read the caller's settings."""
        self._adopt(await self.preferences.person(self.user_id))

    async def update_person(self, **changes: Any) -> None:
        """Change the caller's settings, and remember their Discord language for notices."""
        locale = self.interaction.locale.value
        self._adopt(
            await self.preferences.update_person(self.user_id, discord_locale=locale, **changes)
        )

    async def end_holiday(self) -> bool:
        """Stop the caller's holiday from covering new matches. False if they were on none."""
        was_away = (self.person.away_until or 0) > self.now
        if was_away:
            await self.update_person(away_until=None)
        return was_away

    async def enrol(self) -> None:
        """Store the caller and their Discord language. Onlookers are never stored."""
        if self.person.discord_locale != self.interaction.locale.value:
            await self.update_person()

    async def change(
        self, game_id: int, use_case: Callable[[Game], T], *, watching: bool = False
    ) -> Changed[T]:
        """Apply a use case as the caller, who is `watching` if the answer will be their hand."""
        hands, user_id = self.services.open_hands, self.user_id

        def under_current_name(game: Game) -> T:
            naming.note_name(game, self.player, self.interaction.guild_id)
            return use_case(game)

        with hands.superseded(game_id, user_id) if watching else nullcontext():
            changed = await self.games.change(
                game_id, under_current_name, self.caller(watching=watching)
            )
        if user_id in changed.game.user_ids:
            # The change is committed, so nothing may now be reported as its failure.
            with suppress(StorageUnavailable):
                await self.enrol()
                seat = changed.game.seats[changed.game.find_seat(user_id) or 0]
                if watching and not (seat.holiday or changed.game.place.is_private):
                    await self.end_holiday()
        return changed

    def _adopt(self, person: Person) -> None:
        self.person = person
        self.say = self.services.voice.for_person(person, self.interaction.locale.value)
        if not self.services.api.uploads.allowed_in(self.interaction.channel_id):
            self.say = replace(self.say, pictures=False)
