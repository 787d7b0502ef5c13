"""Two servers and their people, and what those people might type or choose."""

import discord
import simcord
from discord import AppCommandOptionType as Kind
from simcord.backend.access import can_access_channel

PLAYERS = 5
TEXTS = (
    *("Friday Cup", "x", "ü" * 100, " ", "**@everyone** <@1> `", "'); DROP TABLE games; --"),
    *("{0} %s \\", "🃏", "0", "-1", "9" * 30, "off", "none"),
    *("8h", "7 of spades", "QS", "10♦ clubs", "joker", "22-7", "10pm to 8am", "25:00-7"),
    *("Berlin", "Springfield", "America/New_York", "UTC+5:30", "東京"),
    *("in 5 minutes", "in 2 hours", "tomorrow 8pm", "friday 20:00 ET", "yesterday", "31/02"),
)
SMALL_NUMBERS = (0, 1, 1, 2, 2, 3, 7, 25, 100)


class Cast:
    """The first people play. The rest are bystanders, but for a moderator in each server."""

    def __init__(self, world, random):
        self.env, self.random = world.env, random
        home, away = world.guild, world.env.create_guild("Family")
        self.members = {home.id: [*world.people, world.moderator]}
        self.members[away.id] = [away.add_member(one.user) for one in world.people[:3]]
        self.guilds = {guild.id: guild for guild in (home, away)}
        self.players = {one.id for one in world.people[:PLAYERS]}
        self.moderators = {world.moderator.id}
        moderating = discord.Permissions(manage_guild=True, manage_roles=True)
        for guild in (home, away):
            role = guild.create_role("Staff", permissions=moderating)
            guild.create_role("Champion")
            moderator = guild.add_member(world.env.create_user("Morgan"), roles=[role])
            self.members[guild.id].append(moderator)
            self.moderators.add(moderator.id)
            guild.create_text_channel("lounge")
            hidden = {
                who: discord.PermissionOverwrite(view_channel=who is not guild.default_role)
                for who in (role, world.people[0].user)
            } | {guild.default_role: discord.PermissionOverwrite(view_channel=False)}
            guild.create_text_channel("staff", overwrites=hidden)
        self.users = {one.id: one.user for server in self.members.values() for one in server}
        world.close_dms(world.people[PLAYERS - 1])

    def channel(self, channel_id):
        stored = self.env.backend.channels[channel_id]
        return simcord.ChannelHandle(self.env, self.guilds.get(stored.guild_id), stored)

    def server_channels(self, guild_id=None):
        """The channels and open threads of one server, or of both."""
        return [
            self.channel(stored.id)
            for stored in self.env.backend.channels.values()
            if stored.guild_id
            and guild_id in (None, stored.guild_id)
            and not (stored.thread_metadata and stored.thread_metadata.archived)
        ]

    def readers(self, channel):
        """Whoever can see a channel: members of its server, or a DM's user."""
        people = self.members[channel.guild.id] if channel.guild else self.users.values()
        return [one for one in people if can_access_channel(self.env, channel.id, one)]

    def someone(self, people):
        """One of these people, and most often a player."""
        weights = [4 if one.id in self.players else 1 for one in people]
        return self.random.choices(people, weights)[0]

    def entity(self, kind, channel):
        """A "user", "role" or "channel" that a picker in this channel would offer."""
        guild = channel.guild or self.random.choice(list(self.guilds.values()))
        if kind == "user":
            person = self.someone(self.members[guild.id])
            return person if channel.guild else person.user
        roles = list(guild.roles.values())
        return self.random.choice(roles if kind == "role" else self.server_channels(guild.id))

    def text(self, limits):
        """Something typed into an option or a form's field, cut to the length that it allows."""
        text = self.random.choice(TEXTS)[: limits.get("max_length") or 100]
        return text.ljust(limits.get("min_length") or 0, "x")

    def value(self, option, channel):
        """Something that Discord's client would accept for a command's option."""
        kind = Kind(option["type"])
        if choices := option.get("choices"):
            return self.random.choice(choices)["value"]
        if kind is Kind.string:
            return self.text(option)
        if kind is Kind.boolean:
            return self.random.random() < 0.6
        if kind in (Kind.integer, Kind.number):
            low, high = option.get("min_value", -1), option.get("max_value", 2**53 - 1)
            inside = [number for number in SMALL_NUMBERS if low <= number <= high]
            return self.random.choice([low, low, high, *inside])
        return self.entity(kind.name, channel)
