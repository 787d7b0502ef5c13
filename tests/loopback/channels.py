"""Text channels, threads and DM channels, and who may do what in them."""

from discord import PermissionOverwrite, Permissions
from discord.utils import snowflake_time

from .messages import Messages
from .refusals import Refusal

IN_DMS = Permissions(view_channel=True, send_messages=True, embed_links=True, attach_files=True)
HIDDEN_NAME, OBFUSCATED = "___hidden___", 1 << 17


class Channel:
    """A text channel, a thread (which has a parent) or a DM (which has a recipient)."""

    def __init__(self, world, name, *, guild=None, parent=None, recipient=None, owner=None):
        self.world, self.id, self.name = world, world.new_id(), name
        self.guild, self.parent, self.recipient = guild, parent, recipient
        self.owner = owner
        self.messages = Messages(world.messages_kept)
        self.archived = self.locked = False
        self.last_message_id, self._overwrites = None, {}
        world.channels[self.id] = self
        if guild:
            guild.channels[self.id] = self
            self.announce("CREATE")

    def __repr__(self):
        return f"<Channel {self.name}>"

    def add_thread(self, name="thread", owner=None):
        """Add a public thread, by default as the server's owner."""
        return Channel(self.world, name, guild=self.guild, parent=self, owner=owner)

    @property
    def threads(self):
        """This channel's threads, archived or not, oldest first."""
        return [channel for channel in self.guild.channels.values() if channel.parent is self]

    def archive(self, *, locked=False):
        """Archive this thread, and lock it if asked."""
        self.archived, self.locked = True, locked
        self.announce("UPDATE")

    def reopen(self):
        """Unarchive and unlock this thread."""
        self.archived = self.locked = False
        self.announce("UPDATE")

    def delete(self):
        """Delete the channel with its threads, of which Discord gives no separate notice."""
        for channel in list(self.guild.channels.values()):
            if self in (channel, channel.parent):
                del self.world.channels[channel.id], self.guild.channels[channel.id]
        self.announce("DELETE")

    def set_permissions(self, target_id, **permissions):
        """Allow (True), deny (False) or inherit (None) permissions here and in the threads.

        The target is a person or a role. The guild's own id stands for @everyone.
        """
        channel = self.parent or self
        channel._overwrites.setdefault(target_id, PermissionOverwrite()).update(**permissions)
        channel.announce("UPDATE")

    def set_bot_permissions(self, **permissions):
        """As `set_permissions`, for the bot."""
        self.set_permissions(self.world.bot.id, **permissions)

    def permissions_for(self, user):
        """What a user, or the bot, may do here."""
        if not self.guild:
            return IN_DMS
        roles = self.guild.members[user.id]
        permissions = Permissions(self.guild.roles[self.guild.id])
        for role_id in roles:
            permissions.value |= self.guild.roles[role_id]
        if permissions.administrator:
            return Permissions.all()
        overwrites = (self.parent or self)._overwrites
        for targets in ([self.guild.id], roles, [user.id]):
            allowed = denied = 0
            for allow, deny in (overwrites[key].pair() for key in targets if key in overwrites):
                allowed, denied = allowed | allow.value, denied | deny.value
            permissions.handle_overwrite(allowed, denied)
        return permissions if permissions.view_channel else Permissions.none()

    @property
    def hidden(self):
        """Whether the bot can't view the channel."""
        return not self.permissions_for(self.world.bot).view_channel

    def check_access(self, body=None, files=None):
        """Refuse the bot unless it can see the channel and may use these embeds and files."""
        allowed = self.permissions_for(self.world.bot)
        if not allowed.view_channel or (self.guild and not self.guild.has_bot):
            raise Refusal(50001)
        if body and body.get("embeds") and not allowed.embed_links:
            raise Refusal(50013, "Embed Links")
        if files and not allowed.attach_files:
            raise Refusal(50013, "Attach Files")

    def check_sending(self):
        """Refuse the bot unless it may send a new message here."""
        allowed = self.permissions_for(self.world.bot)
        if not (allowed.send_messages_in_threads if self.parent else allowed.send_messages):
            raise Refusal(50013)
        if self.locked and not allowed.manage_threads:
            raise Refusal(160005)
        if self.recipient:
            self.world.dm_limits.check_not_quarantined()
        if self.recipient and not self.recipient.dms_open:
            raise Refusal(50007)
        if self.recipient and not any(guild.has_bot for guild in self.recipient.guilds):
            raise Refusal(50278)

    def payload(self):
        """The channel as Discord sends it to those who can view it, and with an interaction."""
        if self.recipient:
            return {"id": str(self.id), "type": 1, "recipients": [self.recipient.payload()]}
        common = {"id": str(self.id), "guild_id": str(self.guild.id), "name": self.name}
        if not self.parent:
            overwrites = [self._overwrite_payload(*item) for item in self._overwrites.items()]
            return common | {"type": 0, "position": 0, "permission_overwrites": overwrites}
        return common | {
            "type": 11,
            "parent_id": str(self.parent.id),
            "owner_id": str((self.owner or self.world.owner).id),
            "last_message_id": self.last_message_id and str(self.last_message_id),
            "message_count": len(self.messages),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": snowflake_time(self.id),
            },
        }

    def gateway_payload(self):
        """As `payload`, but a hidden channel comes without its name and overwrites."""
        if not self.hidden:
            return self.payload()
        denial = self._overwrite_payload(self.guild.id, PermissionOverwrite(view_channel=False))
        masked = {"name": HIDDEN_NAME, "flags": OBFUSCATED, "permission_overwrites": [denial]}
        return self.payload() | masked

    def announce(self, change):
        """Tell the bot of a "CREATE", "UPDATE" or "DELETE". It hears nothing of a hidden thread."""
        if not self.parent:
            self.guild.dispatch(f"CHANNEL_{change}", self.gateway_payload())
        elif not self.hidden:
            self.guild.dispatch(f"THREAD_{change}", self.payload())

    def _overwrite_payload(self, target_id, overwrite):
        allow, deny = (str(half.value) for half in overwrite.pair())
        is_member = int(target_id not in self.guild.roles)
        return {"id": str(target_id), "type": is_member, "allow": allow, "deny": deny}
