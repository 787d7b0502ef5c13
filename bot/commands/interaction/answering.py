"""Answering an interaction privately, and within Discord's three seconds."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot import clock
from bot.delivery.answers import edit_answer
from bot.delivery.payload import to_edit, to_modal, to_send
from bot.delivery.taps import guarded
from bot.delivery.uploads import Uploads
from bot.render.context import RenderContext
from bot.render.forms import Form
from bot.render.screen import Screen
from bot.service.failures import CALL_FAILED
from bot.tasks import Tasks

DEFER_SECONDS = 1.5


class Responder:
    """Every answer is private, since a public one would show the options that were typed."""

    say: RenderContext

    def __init__(
        self,
        interaction: discord.Interaction,
        uploads: Uploads,
        tasks: Tasks,
        listeners: Sequence[Callable[[float], None]],
    ) -> None:
        self.interaction = interaction
        self._uploads, self._tasks, self._listeners = uploads, tasks, listeners
        self._began_at = clock.steady()
        self._deferral: asyncio.Task[Any] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._own_message = False
        self.has_tried_to_answer = self._has_responded = False
        self._edit_added: Callable[[Screen], Awaitable[None]] | None = None

    @property
    def in_dm(self) -> bool:
        """Whether the call came by DM."""
        return self.interaction.guild_id is None

    @property
    def on_private_message(self) -> bool:
        """Whether the call is a click on a message that only the caller can see."""
        message = self.interaction.message
        return message is not None and (self.in_dm or message.flags.ephemeral)

    @property
    def on_dm(self) -> bool:
        """Whether the call is a click on a lasting message in a DM, not on a private answer."""
        message = self.interaction.message
        return self.in_dm and message is not None and not message.flags.ephemeral

    @property
    def replaces(self) -> bool:
        """Whether `show` will replace the clicked message."""
        return self.on_private_message and not self._own_message

    def keep_answer(self) -> None:
        """Have the answer be a new message and, in a DM, one that stays in the conversation."""
        self._own_message = True

    def defer_if_late(self) -> None:
        """Arrange to buy more time if no answer is ready soon."""
        self._timer = asyncio.get_running_loop().call_later(DEFER_SECONDS, self._defer)

    async def tell(self, text: str) -> None:
        """Answer with a line of text, leaving any clicked message as it is."""
        await self.add(Screen(text))

    async def add(self, screen: Screen) -> None:
        """Answer with a new private message."""
        await self._answer(guarded(screen, self.interaction, ephemeral=self._ephemeral), self._add)

    async def add_or_revise(self, screen: Screen) -> None:
        """Answer with a new private message the first time, and change that one afterwards."""
        if self._edit_added:
            await self._answer(screen, self._edit_added)
        else:
            await self.add(screen)

    async def show(self, screen: Screen) -> None:
        """Answer in place of the clicked message if that is private, or else with a new one."""
        if self.replaces:
            screen = guarded(screen, self.interaction, ephemeral=not self.on_dm)
            await self._answer(screen, self._replace)
        else:
            await self.add(screen)

    async def ask(self, form: Form) -> None:
        """Answer with a form, which Discord allows only as the very first response."""
        if await self._was_deferred():
            await self.tell(self.say("That took me too long. Please tap the button again."))
        else:
            await self._first(self.interaction.response.send_modal(to_modal(form)))

    async def acknowledge(self) -> None:
        """Answer a click whose effect shows on the clicked message itself."""
        if await self._was_deferred():
            await self.interaction.delete_original_response()
        else:
            await self._first(self.interaction.response.defer())

    @property
    def _ephemeral(self) -> bool:
        return not (self._own_message and self.in_dm)

    async def _answer(self, screen: Screen, attempt: Callable[[Screen], Awaitable[object]]) -> None:
        apology = ""
        if screen.files:
            apology = self.say("Discord won't take my file here. Try the same in a DM with me.")
        await self._uploads.answer(self.interaction, screen, attempt, apology)

    async def _add(self, screen: Screen) -> None:
        self._edit_added = partial(edit_answer, self.interaction)
        # An answer that stays in a DM was asked for, so it need not ring.
        message = to_send(screen)
        message.update(ephemeral=self._ephemeral, silent=not self._ephemeral)
        if not await self._was_deferred():
            await self._first(self.interaction.response.send_message(**message))
        elif self.on_private_message:
            sent = await self.interaction.followup.send(**message, wait=True)
            self._edit_added = partial(edit_answer, self.interaction, follow_up_id=sent.id)
        else:
            await edit_answer(self.interaction, screen)

    async def _replace(self, screen: Screen) -> None:
        if await self._was_deferred():
            await edit_answer(self.interaction, screen)
        else:
            await self._first(self.interaction.response.edit_message(**to_edit(screen)))

    async def _first(self, response: Awaitable[object]) -> None:
        await response
        self._has_responded = True
        for listener in self._listeners:
            listener(clock.steady() - self._began_at)

    def _defer(self) -> None:
        self._deferral = self._tasks.spawn(self._send_deferral())

    async def _send_deferral(self) -> None:
        # A click on a public message must get a private placeholder, or a hand would replace it.
        with suppress(*CALL_FAILED):
            thinking = not self.on_private_message
            await self._first(
                self.interaction.response.defer(ephemeral=self._ephemeral, thinking=thinking)
            )

    async def _was_deferred(self) -> bool:
        """Whether the first response is used up. Every answer asks this before it is sent."""
        self.has_tried_to_answer = True
        if self._timer:
            self._timer.cancel()
        if self._deferral:
            await self._deferral
        return self._deferral is not None or self._has_responded
