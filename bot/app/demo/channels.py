"""The page's list of channels: a person's DMs, the server's channels and their threads."""

import simcord

from bot.app.demo.room import Room

DM_TOPIC = (
    "Your hand comes by DM. Play with the buttons under it; the table is in #games. "
    "For other rules, go to #house-rules."
)


class ChannelList:
    """Where each person can go, and where there is something that they haven't seen."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._last_read: dict[tuple[int, int], int] = {}

    def find(self, user_id: int, channel_id: object) -> simcord.ChannelHandle:
        """The channel with this id if the person can go there, and otherwise the main one."""
        found = (one for one in self._open_to(user_id) if str(one.id) == channel_id)
        return next(found, self._room.channel)

    def mark_read(self, user_id: int, channel_id: int) -> None:
        """Note that a person has seen all that is now in a channel."""
        self._last_read[user_id, channel_id] = self._newest(channel_id)

    def entries(self, user_id: int) -> list[dict[str, object]]:
        """A person's list, as page.js draws it."""
        return [self._entry(user_id, channel) for channel in self._open_to(user_id)]

    def _open_to(self, user_id: int) -> list[simcord.ChannelHandle]:
        backend = self._room.env.backend
        found = [simcord.ChannelHandle(self._room.env, None, backend.get_dm_channel(user_id))]
        for channel in self._room.guild.channels.values():
            if not channel.is_thread:
                found += [channel, *channel.threads]
        return found

    def _entry(self, user_id: int, channel: simcord.ChannelHandle) -> dict[str, object]:
        thread = self._room.env.backend.get_channel(channel.id).thread_metadata
        return {
            "id": str(channel.id),
            "name": channel.name or "Your DMs",
            "kind": "thread" if thread else "text" if channel.guild else "dm",
            "archived": bool(thread and thread.archived),
            "unread": self._newest(channel.id) > self._last_read.get((user_id, channel.id), 0),
        }

    def _newest(self, channel_id: int) -> int:
        messages = self._room.env.backend.messages.get(channel_id, {}).values()
        return max((message.id for message in messages if not message.is_ephemeral), default=0)
