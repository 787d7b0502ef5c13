"""simcord's Preview, made to follow games that move by themselves, in any channel.

Preview shows a still snapshot of one channel and has no public hooks, so this module alone
overrides its private methods. That is why simcord is pinned to one minor version.
"""

import asyncio
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

import simcord
from simcord.preview import Preview, _markdown
from simcord.preview._media import MediaInfo, MediaWorker, _process_media
from simcord.preview._server import PreviewServer

from bot.app.demo.channels import DM_TOPIC, ChannelList
from bot.app.demo.room import Room

_ADDITIONS = {"/app.js": "page.js", "/preview.css": "page.css"}


class _Server(PreviewServer):
    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if name := _ADDITIONS.get(request.path):
            response.text += files("bot.app.demo").joinpath(name).read_text(encoding="utf-8")
        return response


class _Decoder(MediaWorker):
    """Preview starts a process per picture, in case it is hostile. Here the bot draws them all."""

    async def _decode(self, key: str, blob: bytes, media_time: float | None) -> MediaInfo:
        return await asyncio.to_thread(_process_media, blob, media_time)


class Window(Preview):
    """The room in a browser. A page opens in `home`, as the first of `viewers`."""

    def __init__(
        self, room: Room, viewers: Sequence[simcord.MemberActor], home: simcord.ChannelHandle
    ) -> None:
        super().__init__(
            room.env,
            home,
            tuple(viewers),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=room.assets(),
            port=0,
        )
        # Discord shows `-#` as small print, and a mention as a name, in an embed too.
        _markdown._FIELD_POLICIES["embed_description"].update(subtext=True, mentions=True)
        self._home, self._channels = home, ChannelList(room)
        self._server = _Server(self)
        self._media_worker = _Decoder()
        self._buttons_changed_at: dict[tuple[str, str], int] = {}
        self.turnstile = asyncio.Lock()
        """Hold this to use the simulation: a click that overlaps other use hangs its page."""

    def redraw(self) -> None:
        """Show every open page its channel as it is, without waiting for the bot's timers."""
        self._publish_message_pages(reason="refresh")

    def _publish(self, page: Any, *, reason: Any = "action") -> None:
        self._advance_presentation_time()
        before = page.snapshot.get("messages", {})
        super()._publish(page, reason=reason)
        # Preview keeps a page of its own, which nobody is reading.
        if page is not self._python:
            self._channels.mark_read(page.viewer.id, page.channel_id)
        page.snapshot["channels"] = self._channels.entries(page.viewer.id)
        if page.snapshot["channel"]["recipient"]:
            page.snapshot["channel"]["topic"] = DM_TOPIC
        for message_id, message in page.snapshot["messages"].items():
            if message["components"] != before.get(message_id, message)["components"]:
                self._buttons_changed_at[page.id, message_id] = page.revision

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """Focus no message, so that a page shows the newest ones."""

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> Any:
        self.channel = self._home
        return super()._open_page(viewer_id or self.viewers[0].id, target_id)

    def _viewer(self, viewer_id: Any) -> Any:
        """In simcord a member acts in a server, and their user in a DM."""
        member = super()._viewer(viewer_id)
        return member if self.channel.guild else member.user

    def _prepare_action(self, page: Any, kind: str, body: Mapping[str, Any]) -> Any:
        """Act in the page's own channel. A change of viewer may name another to go to."""
        user_id, channel_id = page.viewer.id, str(page.channel_id)
        if kind == "viewer":
            user_id = super()._viewer(body.get("viewer_id")).id
            channel_id = body.get("channel_id", channel_id)
        self.channel = self._channels.find(user_id, channel_id)
        page.channel_id = self.channel.id
        return super()._prepare_action(page, kind, body)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self.turnstile:
            if isinstance(body, Mapping):
                body = self._forgiving(self._get_page(context_id), body)
            return await super()._action(context_id, body)

    def _forgiving(self, page: Any, body: Mapping[str, Any]) -> Mapping[str, Any]:
        """Preview drops any click made between a redraw and the page's next poll.

        Buttons are named by position, so that is right only if the clicked message's have changed.
        """
        seen = body.get("published_revision")
        changed = self._buttons_changed_at.get((page.id, str(body.get("target_id"))), 0)
        if isinstance(seen, int) and seen >= changed:
            return {**body, "published_revision": page.revision}
        return body
