"""The Discord client, which puts the parts together and passes gateway events to them."""

import logging
from contextlib import suppress

import aiohttp
import discord

from bot.app.command_tree import Tree
from bot.app.features import FEATURES
from bot.commands.interaction.boundary import serve
from bot.commands.interaction.context import Services
from bot.commands.interaction.usage_limits import Limits
from bot.commands.server_lookups import name_of
from bot.commands.threads.archiving import ThreadArchiver
from bot.delivery.api import DiscordApi
from bot.delivery.gate import Gate
from bot.delivery.icons import upload_icons
from bot.delivery.membership import Membership
from bot.delivery.open_hands import OpenHands
from bot.delivery.permissions import invite_link
from bot.delivery.worker import OutboxWorker
from bot.games.kinds import Kind
from bot.games.place import Place
from bot.render.context import RenderContext
from bot.render.operator_links import OperatorLinks
from bot.service.computers import ComputerPlayers
from bot.service.core import Core
from bot.service.due_games import DueGames
from bot.service.intervals import REAL_INTERVALS, Intervals
from bot.service.saved_rules import SavedRules
from bot.service.scheduler import Scheduler
from bot.settings import Settings
from bot.storage.database import Database
from bot.tasks import Tasks
from engine.cards import Suit
from engine.refusals import Refusal

log = logging.getLogger(__name__)

DRAIN_SECONDS = 6
_CLICK_OR_FORM = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Crazy8(discord.AutoShardedClient):
    """The bot."""

    def __init__(
        self,
        settings: Settings,
        intervals: Intervals = REAL_INTERVALS,
        connector: aiohttp.BaseConnector | None = None,
    ) -> None:
        gate = Gate()
        super().__init__(
            connector=connector,
            http_trace=gate.trace,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            shard_count=settings.shard_count,
            shard_ids=list(settings.shard_ids) if settings.shard_ids else None,  # type: ignore[arg-type]
        )
        self.tasks = Tasks()
        self.database = Database(settings.database_url)
        self.core = core = Core(self.database, self.tasks, settings, intervals)
        core.games.names_of = self._names_of
        self.icons: dict[tuple[Suit, bool], str] = {}
        additions = [addition for feature in FEATURES for addition in feature.additions]
        voice = RenderContext(icons=self.icons, additions=additions)
        api = DiscordApi(self, gate, core)
        self.outbox_worker = OutboxWorker(core, api, voice, intervals.patience_seconds)
        computers = ComputerPlayers(core.workers)
        due_games = DueGames(core.games, api, computers)
        self.membership = Membership(self, core)
        self.scheduler = Scheduler(core, api, due_games, intervals.heartbeat_seconds)
        ThreadArchiver(core, api)
        features = [feature.make_service(core, api) for feature in FEATURES]
        self.services = Services(
            core.games,
            core.preferences,
            SavedRules(core.database),
            {type(service): service for service in features},
            OpenHands(core, voice, api.uploads),
            api,
            self.membership,
            voice,
            Limits(),
            self.tasks,
            OperatorLinks(settings.privacy_policy_url, settings.support_contact),
            computers,
            [ending for feature in FEATURES for ending in feature.endings],
            [links for feature in FEATURES for links in feature.server_links],
            [event for feature in FEATURES for event in feature.channel_events],
        )
        for feature in FEATURES:
            feature.connect(self.services.features)
        self.tree = Tree(self)
        self._closing = False

    async def login(self, token: str) -> None:
        """Open the database first, so that a second bot on it never reaches Discord."""
        await self.database.open()
        log.info("Database: %s", self.database.location)
        await self.core.restores.notice()
        await self.core.games.downtime.load()
        await super().login(token)

    async def setup_hook(self) -> None:
        """Get ready to play, between logging in and connecting."""
        await self.tree.register(self.database)
        await self.core.games.resume_after_restart()
        self.tasks.spawn(upload_icons(self.services.api, self.icons))
        log.info("Invite link: %s", invite_link(self.application_id or 0))

    async def close(self) -> None:
        """Finish the work in hand, then disconnect. Whatever is left unsent is stored."""
        if self._closing:
            return
        self._closing = True
        await self.scheduler.stop()
        self.outbox_worker.patience_seconds = 0
        self.core.games.flush()
        await self.tasks.drain(DRAIN_SECONDS)
        self.services.open_hands.close()
        self.core.workers.close()
        await super().close()
        await self.tasks.drain(0)
        await self.database.close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Answer a click or a form. The tree answers commands."""
        if interaction.type in _CLICK_OR_FORM:
            await serve(interaction, self.tree.buttons.press)

    async def on_shard_connect(self, shard_id: int) -> None:
        """Run a shard's clocks, and find what it missed if it had been connected before."""
        if not self._closing:
            self.scheduler.start(self.shard_count, self.shard_ids or range(self.shard_count))
            self.scheduler.set_connected(shard_id, connected=True)
            await self.membership.shard_started_anew(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        """Run a shard's clocks again."""
        self.membership.shard_resumed(shard_id)
        self.scheduler.set_connected(shard_id, connected=True)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        """Stop the clocks of the shard's games, since their players can't reach the bot."""
        self.membership.shard_disconnected(shard_id)
        self.scheduler.set_connected(shard_id, connected=False)

    async def on_ready(self) -> None:
        """Catch up with the servers that removed or re-invited the bot while it was down."""
        self.tasks.adopt()
        log.info("Ready as %s in %d servers", self.user, len(self.guilds))
        await self.membership.catch_up()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        """Keep the data of a server that has invited the bot back."""
        await self.membership.record(guild.id, is_in=True)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Close the games of a server that removed the bot. An outage doesn't fire this event."""
        await self.membership.record(guild.id, is_in=False)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        """Close the games of a deleted channel and its threads."""
        threads = [thread.id for thread in channel.guild.threads if thread.parent_id == channel.id]
        await self.membership.lose_channels([channel.id, *threads])

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        """Close the game of a deleted thread."""
        await self.membership.lose_channels([event.thread_id])

    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel | discord.Thread, after: discord.abc.GuildChannel
    ) -> None:
        """Store a renamed channel's new name in its game."""
        self.tasks.adopt()
        # If the database is out, the game's next change stores it.
        with suppress(Refusal):
            games = self.core.games
            if before.name != after.name and (game_id := await games.id_in_channel(after.id)):
                await games.refresh(game_id)

    on_thread_update = on_guild_channel_update

    async def on_guild_update(self, before: discord.Guild, after: discord.Guild) -> None:
        """Store a renamed server's new name in its games."""
        self.tasks.adopt()
        with suppress(Refusal):
            if before.name != after.name:
                for game_id in await self.core.games.ids_in_server(after.id):
                    await self.core.games.refresh(game_id)

    def _names_of(self, place: Place, kind: Kind) -> tuple[str, str]:
        guild = self.get_guild(place.guild_id or 0)
        channel = guild and guild.get_channel_or_thread(place.channel_id)
        # A thread that the bot made is named after its host, whose name no game may keep.
        if isinstance(channel, discord.Thread) and channel.owner_id == channel.guild.me.id:
            channel = channel.parent if kind.traits.can_wait else channel
        return guild.name if guild else "", name_of(channel)
