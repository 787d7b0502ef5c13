"""simcord's Preview, made to follow a game that moves by itself.

Preview shows a still snapshot and has no public hooks, so this module alone overrides its private
methods. That is why simcord is pinned to one minor version.
"""

import asyncio
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

import simcord
from simcord.preview import Preview, _markdown
from simcord.preview._media import MediaInfo, MediaWorker, _process_media
from simcord.preview._server import PreviewServer

from bot.demo.room import Room

_ADDITIONS = {"/app.js": "page.js", "/preview.css": "page.css"}


class _Server(PreviewServer):
    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if name := _ADDITIONS.get(request.path):
            response.text += files("bot.demo").joinpath(name).read_text(encoding="utf-8")
        return response


class _Decoder(MediaWorker):
    """Preview starts a process per picture, in case it is hostile. Here the bot draws them all."""

    async def _decode(self, key: str, blob: bytes, media_time: float | None) -> MediaInfo:
        return await asyncio.to_thread(_process_media, blob, media_time)


class Window(Preview):
    """The room's channel in a browser. It opens as the first of `viewers`."""

    def __init__(self, room: Room, viewers: Sequence[simcord.MemberActor]) -> None:
        super().__init__(
            room.env,
            room.channel,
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
        # Discord shows `-#` as small print in an embed too.
        _markdown._FIELD_POLICIES["embed_description"]["subtext"] = True
        self._server = _Server(self)
        self._media_worker = _Decoder()
        self._buttons_changed_at: dict[tuple[str, str], int] = {}
        self.turnstile = asyncio.Lock()
        """Hold this to use the simulation: a click that overlaps other use hangs its page."""

    def redraw(self) -> None:
        """Show every open page the channel as it is, without waiting for the bot's timers."""
        self._publish_message_pages(reason="refresh")

    def _publish(self, page: Any, *, reason: Any = "action") -> None:
        self._advance_presentation_time()
        before = page.snapshot.get("messages", {})
        super()._publish(page, reason=reason)
        for message_id, message in page.snapshot["messages"].items():
            if message["components"] != before.get(message_id, message)["components"]:
                self._buttons_changed_at[page.id, message_id] = page.revision

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """Focus no message, so that a page shows the newest ones."""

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
