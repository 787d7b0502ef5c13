"""The bot's messages, and the bounded lists that hold them."""

import re

from discord.utils import snowflake_time, utcnow

from .forms import check_message, controls, embed_texts
from .refusals import Refusal
from .waiting import PATIENCE_SECONDS, Changes

NO_EMBEDS, EPHEMERAL, LOADING, SILENT = 1 << 2, 1 << 6, 1 << 7, 1 << 12


class Message:
    """A message from the bot, which changes in place as it is edited."""

    def __init__(self, channel, body, files, *, viewer=None, loading=False):
        self.world, self.channel = channel.world, channel
        self.id = self.world.new_id()
        self.nonce = body.get("nonce")
        self.silent = bool((body.get("flags") or 0) & SILENT)
        self.viewer, self.ephemeral, self.embeds_removed = viewer, viewer is not None, False
        self.content, self.embeds, self.components, self.attachments = "", [], [], []
        self.files = {}
        self.edits, self.edited_at, self.deleted = 0, None, False
        self.answered_edit = None
        self.loading = loading
        if not loading:
            self._write(body, files)
        # Only a new message notifies, so edits leave this alone.
        self.pinged = _pinged(self.content, body.get("allowed_mentions"))
        reader = viewer or channel.recipient
        self._lists = [] if self.ephemeral else [channel.messages]
        self._lists += [reader.inbox] if reader else []
        if not self.ephemeral:
            channel.last_message_id = self.id
        self._publish("create")

    def __repr__(self):
        return f"<Message {self.text!r} {[button.get('label') for button in self.buttons()]}>"

    @property
    def text(self):
        """The content and all the words of the embeds."""
        return "\n".join(filter(None, [self.content, *embed_texts(self.embeds)]))

    def buttons(self, prefix=""):
        """The buttons that can be clicked and whose custom_id starts with `prefix`."""
        return [
            control
            for control in controls(self.components)
            if control["type"] == 2
            and not control.get("disabled")
            and "custom_id" in control
            and control["custom_id"].startswith(prefix)
        ]

    def selects(self):
        """The string selects."""
        return [control for control in controls(self.components) if control["type"] == 3]

    def edit(self, body, files):
        """Apply an edit from the bot, or refuse it and change nothing."""
        if self.deleted:
            raise Refusal(10008)
        if self.channel.archived and not self.ephemeral:
            raise Refusal(50083)
        self._write(body, files)
        self.edits, self.edited_at, self.loading = self.edits + 1, utcnow(), False
        self._publish("edit")

    def remove_embeds(self):
        """Hide the embeds as a moderator can, which later edits don't undo."""
        self.embeds, self.embeds_removed = [], True

    def delete(self):
        """Delete the message; a bot with only the guilds intent isn't told."""
        self.deleted = True
        self._publish("delete")

    def payload(self):
        """The message as Discord sends it."""
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": 0,
            "author": self.world.bot.payload(),
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": self.attachments,
            "flags": NO_EMBEDS * self.embeds_removed
            | EPHEMERAL * self.ephemeral
            | LOADING * self.loading
            | SILENT * self.silent,
            "nonce": self.nonce,
            "timestamp": snowflake_time(self.id),
            "edited_timestamp": self.edited_at,
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }

    def _write(self, body, files):
        content = body.get("content", self.content) or ""
        embeds = body.get("embeds", self.embeds) or []
        components = body.get("components", self.components) or []
        listed = {str(item["id"]) for item in body.get("attachments", self.attachments) or []}
        kept = [item for item in self.attachments if item["id"] in listed]
        check_message(content, embeds, components, files, self.world.emojis)
        if not (content or embeds or components or kept or files):
            raise Refusal(50006)
        if files and self.channel.guild and self.channel.guild.uploads_limited:
            raise Refusal(400001)
        self.content, self.components = content, components
        self.embeds = [] if self.embeds_removed else embeds
        self.attachments = kept + [self._attachment(name, data) for name, data in files.items()]
        if self.world.keep_files:
            self.files = {item["filename"]: self.files[item["filename"]] for item in kept} | files

    def _attachment(self, name, data):
        url = f"{self.world.url}/attachments/{self.id}/{name}"
        identity = {"id": str(self.world.new_id()), "filename": name}
        return identity | {"size": len(data), "url": url, "proxy_url": url}

    def _publish(self, event):
        for messages in self._lists:
            messages.update(self)
        for listener in self.world.listeners:
            listener(event, self)


class Messages:
    """Undeleted messages, oldest first; past `limit`, the longest untouched is forgotten."""

    def __init__(self, limit):
        self.by_id, self._limit, self._changes = {}, limit, Changes()

    def __len__(self):
        return len(self.by_id)

    def __iter__(self):
        return (self.by_id[key] for key in sorted(self.by_id))

    def __getitem__(self, index):
        return list(self)[index]

    def __repr__(self):
        return repr(list(self))

    def update(self, message):
        """Take note of a message that was sent, edited or deleted."""
        self.by_id.pop(message.id, None)
        if not message.deleted:
            self.by_id[message.id] = message
        if len(self.by_id) > self._limit:
            del self.by_id[next(iter(self.by_id))]
        self._changes.announce()

    def latest(self, matches=bool):
        """The most recently sent or edited message that matches, if any."""
        return next(filter(matches, reversed(self.by_id.values())), None)

    async def wait_for(self, matches=bool, seconds=PATIENCE_SECONDS):
        """Return the latest message that matches, waiting until there is one."""
        try:
            return await self._changes.until(lambda: self.latest(matches), seconds)
        except TimeoutError:
            raise TimeoutError(f"No message matched; the last were {self[-3:]}") from None


def _pinged(content, allowed):
    mentioned = {int(user_id) for user_id in re.findall(r"<@!?(\d+)>", content)}
    if allowed is None or "users" in (allowed.get("parse") or []):
        return mentioned
    return mentioned & {int(user_id) for user_id in allowed.get("users") or []}
