"""An interaction's life: sent, acknowledged once and in time, then answerable by its token."""

import contextlib
import secrets

from .commands import IN_BOT_DM, IN_GUILD
from .forms import FILE_BYTES, check_choices, require
from .messages import EPHEMERAL, Message
from .refusals import Refusal, found
from .waiting import PATIENCE_SECONDS, Changes

COMMAND, COMPONENT, AUTOCOMPLETE, FORM = 2, 3, 4, 5
REPLY, THINK, DEFER_UPDATE, UPDATE, CHOICES, OPEN_FORM = 4, 5, 6, 7, 8, 9
CALLBACKS = {
    COMMAND: {REPLY, THINK, OPEN_FORM},
    COMPONENT: {REPLY, THINK, DEFER_UPDATE, UPDATE, OPEN_FORM},
    FORM: {REPLY, THINK, DEFER_UPDATE, UPDATE},
    AUTOCOMPLETE: {CHOICES},
}
TOKEN_SECONDS = 15 * 60


class Interaction:
    """One action by a user; awaiting it waits for the acknowledgement or the deadline.

    `delivered` says whether its shard was connected, `seconds` how soon it was acknowledged and
    `callback_type` how. `message` is the original response: the reply, or the message clicked.
    `said` is the answer's text as it arrived, since a later edit can change the message.
    """

    def __init__(self, user, channel, kind, data, clicked=None):
        self.world, self.user, self.channel, self.kind = user.world, user, channel, kind
        self.id, self.token = self.world.new_id(), f"interaction-{secrets.token_hex(16)}"
        self.seconds = self.callback_type = self.message = self.choices = self.said = None
        self.follow_ups, self.form = [], None
        self._clicked, self._clicked_edit = clicked, clicked.edits if clicked else None
        self._answer, self._changes = None, Changes()
        self.sent_at = self.world.now()
        guild_id = channel.guild.id if channel.guild else 0
        self.delivered = self.world.gateway.serves(guild_id)
        if self.delivered:
            self.world.interactions[self.token] = self
            self.world.gateway.dispatch("INTERACTION_CREATE", self._payload(data), guild_id)

    def __repr__(self):
        return f"<Interaction delivered={self.delivered} seconds={self.seconds} {self.message}>"

    def __await__(self):
        return self._settle().__await__()

    @property
    def acknowledged(self):
        """Whether a callback was accepted."""
        return self.callback_type is not None

    async def answer(self, seconds=PATIENCE_SECONDS):
        """Wait past any deferral for the message that the bot first sends or edits in answer."""
        if not (await self).acknowledged:
            raise TimeoutError(f"{self} was not acknowledged")
        return await self._changes.until(lambda: self._answer, seconds)

    async def words(self):
        """Wait for the answer and return its text, whatever the bot has edited it to since."""
        await self.answer()
        return self.said

    def acknowledge(self, body, files, arrived_at):
        """Take the bot's callback and return the response to it."""
        if self.acknowledged:
            raise Refusal(40060)
        if arrived_at - self.sent_at > self.world.deadline_seconds:
            raise Refusal(10062)
        kind, data = body["type"], body.get("data") or {}
        require(kind in CALLBACKS[self.kind], f"callback {kind} for interaction type {self.kind}")
        if kind == CHOICES:
            check_choices(data["choices"])
            self.choices = data["choices"]
        elif kind == OPEN_FORM:
            require(len(data["title"]) <= 45 and 1 <= len(data["components"]) <= 5, "form size")
            self.form, self.message = data, self._clicked
        elif kind in (REPLY, THINK):
            self.message = self._send(data, files, loading=kind == THINK)
        else:
            if kind == UPDATE:
                self.edit(self._clicked, data, files)
            self.message = self._clicked
        if self._clicked:
            self._clicked.answered_edit = self._clicked_edit
        self.callback_type, self.seconds = kind, arrived_at - self.sent_at
        self._changes.announce()

        summary, resource = {"id": str(self.id), "type": self.kind}, {"type": kind}
        if kind in (REPLY, THINK, UPDATE):
            summary["response_message_id"] = str(self.message.id)
            summary["response_message_loading"] = self.message.loading
            summary["response_message_ephemeral"] = self.message.ephemeral
        if kind in (REPLY, UPDATE):
            resource["message"] = self.message.payload()
        return {"interaction": summary, "resource": resource}

    def check_token(self):
        """Refuse a use of the token before the acknowledgement or after its expiry."""
        if self.message is None:
            raise Refusal(10015)
        if self.world.now() - self.sent_at > TOKEN_SECONDS:
            raise Refusal(50027)
        found(self.world.channels, self.channel.id, 10003)

    def follow_up(self, body, files):
        """Send a follow-up; after "thinking", it fills the placeholder and keeps its visibility."""
        if self.message.loading:
            return self.edit(self.message, body, files)
        self.follow_ups.append(self._send(body, files))
        return self.follow_ups[-1]

    def find(self, message_id):
        """The follow-up with this id, or the original response for "@original"."""
        messages = {message.id: message for message in (self.message, *self.follow_ups)}
        message = found(messages | {"@original": self.message}, message_id, 10008)
        if message.deleted:
            raise Refusal(10008)
        return message

    def edit(self, message, body, files):
        """Edit a message on this interaction's behalf."""
        message.edit(body, files)
        return self._answered(message)

    def _send(self, body, files, *, loading=False):
        found(self.world.channels, self.channel.id, 10003)
        viewer = self.user if (body.get("flags") or 0) & EPHEMERAL else None
        if self.channel.archived and self.channel.locked and not viewer:
            raise Refusal(160005)
        message = Message(self.channel, body, files, viewer=viewer, loading=loading)
        if self.channel.archived and not viewer:
            self.channel.reopen()
        return message if loading else self._answered(message)

    def _answered(self, message):
        if self._answer is None:
            self._answer, self.said = message, message.text
        self._changes.announce()
        return message

    async def _settle(self):
        remaining = self.sent_at + self.world.deadline_seconds - self.world.now()
        with contextlib.suppress(TimeoutError):
            await self._changes.until(lambda: self.acknowledged, remaining)
        return self

    def _payload(self, data):
        channel, guild, bot = self.channel, self.channel.guild, self.world.bot
        payload = {
            "id": str(self.id),
            "application_id": str(bot.id),
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "data": data,
            "channel_id": str(channel.id),
            "channel": channel.payload(),
            "locale": self.user.locale,
            "app_permissions": str(channel.permissions_for(bot).value),
            "context": IN_GUILD if guild else IN_BOT_DM,
            "authorizing_integration_owners": {"0": str(guild.id if guild else 0)},
            "attachment_size_limit": FILE_BYTES,
            "entitlements": [],
        }
        if self._clicked:
            payload["message"] = self._clicked.payload()
        if not guild:
            return payload | {"user": self.user.payload()}
        permissions = {"permissions": str(channel.permissions_for(self.user).value)}
        return payload | {
            "guild_id": str(guild.id),
            "guild": {"id": str(guild.id), "locale": guild.locale, "features": []},
            "guild_locale": guild.locale,
            "member": guild.member_payload(self.user) | permissions,
        }
