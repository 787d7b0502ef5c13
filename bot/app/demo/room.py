"""A simulated server with the real bot, a channel, two people and a moderator."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from simcord.backend.cdn import CDN_BASE
from sqlalchemy import URL

from bot.app.client import Crazy8
from bot.games.game import Game
from bot.games.setup import DAY
from bot.render.pictures import suit_icon
from bot.service.intervals import Intervals
from bot.settings import Settings
from engine.cards import Suit

NAMES = ("Alice", "Bob")
MODERATOR = "Morgan"
TOPIC = "Everyone sees this table. Type / for commands; /crazy8-admin is for Morgan, the moderator."
SETUP_SECONDS = 15
"""How long a step may take. simcord waits out timers within this, such as a message's lease."""
_AVATAR = "spade"


@dataclass(frozen=True)
class Room:
    """The server, its main channel, and the people whom a visitor can be."""

    env: simcord.Env
    bot: Crazy8
    guild: simcord.GuildHandle
    channel: simcord.ChannelHandle
    people: tuple[simcord.MemberActor, ...]
    moderator: simcord.MemberActor

    async def run(
        self, person: simcord.MemberActor, command: str, **options: str | int
    ) -> simcord.InteractionResult:
        """Use a `/crazy8` command in the channel."""
        return await person.slash(self.channel, f"crazy8 {command}", **options)

    async def game(self) -> Game | None:
        """The channel's open game."""
        game_id = await self.bot.core.games.id_in_channel(self.channel.id)
        return None if game_id is None else await self.bot.core.games.get(game_id)

    def dismiss(self, person: simcord.MemberActor, channel: simcord.ChannelHandle) -> None:
        """Clear away the messages that only this person sees."""
        for message in channel.history(viewer=person):
            if message.flags.ephemeral:
                self.env.backend.delete_message(channel.id, message.id)

    def keep_newest_dm(self, person: simcord.MemberActor) -> discord.Message:
        """Clear away a person's earlier DMs, and return the one that is left."""
        *earlier, newest = person.user.dm_channel.history()
        for message in earlier:
            self.env.backend.delete_message(message.channel.id, message.id)
        return newest

    def assets(self) -> dict[str, tuple[str, bytes]]:
        """The bot's avatar and uploaded emojis by address, since simcord keeps neither image."""
        avatar = f"{CDN_BASE}/avatars/{self.env.backend.bot_user.id}/{_AVATAR}.png"
        images = {avatar: suit_icon(Suit.SPADES, False)}
        for (suit, four_colour), emoji in self.bot.icons.items():
            emoji_id = discord.PartialEmoji.from_str(emoji).id
            images[f"{CDN_BASE}/emojis/{emoji_id}.png"] = suit_icon(suit, four_colour)
        return {url: ("icon.png", image) for url, image in images.items()}


@asynccontextmanager
async def open_room(now: datetime, computer_delay_seconds: float) -> AsyncIterator[Room]:
    """Run the bot on a throwaway database, with the simulated clock starting at `now`."""
    with TemporaryDirectory(prefix="crazy8-demo-") as folder:
        bot = _make_bot(Path(folder), computer_delay_seconds)
        env = simcord.Env(bot, settle_timeout=SETUP_SECONDS)
        env.backend.advance_clock((now - env.now()).total_seconds())
        env.backend.bot_user.name, env.backend.bot_user.avatar = "Crazy Eights", _AVATAR
        try:
            await env.start()
            with env.time_context():
                try:
                    yield await _furnish(env, bot)
                finally:
                    await bot.close()
        finally:
            await env.shutdown()


def _make_bot(folder: Path, computer_delay_seconds: float) -> Crazy8:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    settings = Settings.model_validate(
        {
            "database_url": URL.create("sqlite", database=str(folder / "crazy8.db")),
            "shard_count": 1,
            "requests_per_second": 1_000_000,
            "computer_delay_seconds": computer_delay_seconds,
        }
    )
    # simcord holds a click until every timer that is nearly due has fired, so keep them rare.
    return Crazy8(
        settings, Intervals(heartbeat_seconds=DAY, patience_seconds=0, table_edit_seconds=0)
    )


async def _furnish(env: simcord.Env, bot: Crazy8) -> Room:
    guild = env.create_guild("Card Club")
    channel = guild.create_text_channel("games", topic=TOPIC)
    people = tuple(guild.add_member(env.create_user(name)) for name in NAMES)
    moderating = discord.Permissions(manage_guild=True, manage_roles=True)
    role = guild.create_role("Moderators", permissions=moderating)
    # A newer role ranks lower, so both the moderator and the bot may give this one.
    guild.create_role("Champion")
    moderator = guild.add_member(env.create_user(MODERATOR), roles=[role])
    await env.settle()
    return Room(env, bot, guild, channel, people, moderator)
