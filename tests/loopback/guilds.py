"""Guilds, with their members and roles."""

from discord import Permissions
from discord.utils import snowflake_time

from .channels import Channel
from .refusals import Refusal

EVERYONE = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    use_application_commands=True,
)


class Guild:
    """A server that the bot is in."""

    def __init__(self, world, guild_id, name, locale):
        self.world, self.id, self.name, self.locale = world, guild_id, name, locale
        self.roles = {self.id: EVERYONE.value}
        self.members = {}
        self.uploads_limited = self.requires_two_factor = False
        self.channels = {}
        self.bot_role = world.new_id()
        self.roles[self.bot_role], self.members[world.bot.id] = 0, [self.bot_role]

    def add_member(self, user, **permissions):
        """Add a user, or a new one by name, with a role for permissions like manage_guild=True."""
        if isinstance(user, str):
            user = self.world.add_user(user)
        self.members[user.id] = [self.add_role(**permissions)] if permissions else []
        user.guilds.add(self)
        return user

    def add_role(self, **permissions):
        """Add a role and return its id. All roles share a position, so older ones rank higher."""
        role_id = self.world.new_id()
        self.roles[role_id] = Permissions(**permissions).value
        self._announce_role("CREATE", role_id)
        return role_id

    def grant_bot(self, **permissions):
        """Set the permissions of the bot's own role."""
        was_hidden = {channel: channel.hidden for channel in self.channels.values()}
        self.roles[self.bot_role] = Permissions(**permissions).value
        self._announce_role("UPDATE", self.bot_role)
        for channel, hidden in was_hidden.items():
            if channel.hidden != hidden:
                channel.announce("UPDATE")

    def require_two_factor(self, required=True):
        """Require two-factor authentication for moderating, which the bot's owner lacks."""
        self.requires_two_factor = required
        self.dispatch("GUILD_UPDATE", self.summary())

    def check_moderating(self):
        """Refuse the bot a use of a moderator's permission, if that needs a second factor."""
        if self.requires_two_factor:
            raise Refusal(60003)

    def remove_member(self, user):
        """Have a user leave; a bot with only the guilds intent isn't told."""
        del self.members[user.id]
        user.guilds.remove(self)

    def add_channel(self, name="games"):
        """Add a text channel."""
        return Channel(self.world, name, guild=self)

    def add_private_channel(self, name, role_id, **permissions):
        """Add a channel that is hidden from the bot, and where one role has these permissions."""
        channel = self.add_channel(name)
        channel.set_permissions(self.id, view_channel=False)
        channel.set_permissions(role_id, view_channel=True, **permissions)
        return channel

    def remove_bot(self):
        """Kick the bot."""
        del self.world.guilds[self.id]
        self.dispatch("GUILD_DELETE", {"id": str(self.id)})

    @property
    def has_bot(self):
        """Whether the bot is still a member."""
        return self.id in self.world.guilds

    def dispatch(self, event, data):
        """Send an event to this guild's shard."""
        self.world.gateway.dispatch(event, data, self.id)

    def member_payload(self, user):
        """A member as Discord sends it."""
        return {
            "user": user.payload(),
            "roles": [str(role_id) for role_id in self.members[user.id]],
            "joined_at": snowflake_time(self.id),
            "flags": 0,
            "deaf": False,
            "mute": False,
        }

    def summary(self):
        """The guild as HTTP and GUILD_UPDATE send it."""
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": str(self.world.owner.id),
            "preferred_locale": self.locale,
            "mfa_level": int(self.requires_two_factor),
            "roles": [self.role_payload(role_id) for role_id in self.roles],
        }

    def payload(self):
        """The guild as GUILD_CREATE sends it to a bot without the members intent."""
        active = [channel for channel in self.channels.values() if not channel.archived]
        return self.summary() | {
            "member_count": len(self.members),
            "members": [self.member_payload(self.world.bot)],
            "channels": [channel.gateway_payload() for channel in active if not channel.parent],
            "threads": [one.payload() for one in active if one.parent and not one.hidden],
        }

    def _announce_role(self, change, role_id):
        data = {"guild_id": str(self.id), "role": self.role_payload(role_id)}
        self.dispatch(f"GUILD_ROLE_{change}", data)

    def role_payload(self, role_id):
        """A role as Discord sends it."""
        everyone = role_id == self.id
        return {
            "id": str(role_id),
            "name": "@everyone" if everyone else "role",
            "position": 0 if everyone else 1,
            "permissions": str(self.roles[role_id]),
        }
