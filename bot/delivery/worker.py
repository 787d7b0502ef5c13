"""Sending the messages that this process has leased, each recipient's on a task of its own."""

import logging
from contextlib import suppress

import discord

from bot import clock
from bot.delivery.api import DiscordApi
from bot.delivery.channel import may_have_posted, post_news, show_table
from bot.delivery.corrections import correct
from bot.delivery.dms import DmNotOpen
from bot.delivery.health import DeliveryHealth
from bot.delivery.notices import Notices
from bot.delivery.permissions import can_post
from bot.games import departures
from bot.games.game import Game
from bot.games.setup import Pace
from bot.outbox import outcomes
from bot.outbox.outcomes import Outcome
from bot.outbox.record import CHANNEL, Outbox, PendingMessage
from bot.outbox.restoring import after_restore
from bot.render.context import RenderContext
from bot.service import failures, leases
from bot.service.core import Core
from bot.storage.rows import StoredGame
from engine.refusals import Refusal

log = logging.getLogger(__name__)


class OutboxWorker:
    """Hears of every commit, and sends the messages that it left leased to this process."""

    def __init__(
        self, core: Core, api: DiscordApi, voice: RenderContext, patience_seconds: float
    ) -> None:
        self._core, self._api, self._voice = core, api, voice
        self.patience_seconds = patience_seconds
        """How long the record of a sent message may wait to share the next move's commit."""
        self.health = DeliveryHealth()
        self._notices = Notices(core, api, voice, self.health)
        self._running: set[tuple[int, int]] = set()
        core.games.listeners.append(self._committed)
        core.restores.in_each_game.append(lambda game, box: after_restore(game, box, clock.now()))

    @property
    def backlog(self) -> int:
        """How many messages are being sent."""
        return len(self._running)

    def _committed(self, stored: StoredGame) -> None:
        game, outbox = stored.game, stored.outbox
        for recipient in outbox.pending:
            if self._leased(outbox, recipient) and (game.id, recipient) not in self._running:
                self._running.add((game.id, recipient))
                self._core.tasks.spawn(self._run(game, outbox, recipient))

    def _leased(self, outbox: Outbox, recipient: int) -> PendingMessage | None:
        message = outbox.pending.get(recipient)
        return message if message and message.owner == self._core.games.lease_owner.name else None

    async def _run(self, game: Game, outbox: Outbox, recipient: int) -> None:
        try:
            # If the outcome can't be recorded, the lease runs out and the message is tried again.
            with suppress(Refusal):
                while message := self._leased(outbox, recipient):
                    outcome = await self._attempt(game, outbox, recipient, message)
                    changed = await self._core.games.record_delivery(
                        game.id, outcome, self.patience_seconds
                    )
                    game, outbox = changed.game, changed.outbox
        finally:
            self._running.remove((game.id, recipient))

    async def _attempt(
        self, game: Game, outbox: Outbox, recipient: int, message: PendingMessage
    ) -> Outcome:
        def try_again_now(game: Game, outbox: Outbox) -> None:
            """This costs the message no retry. The next try reads the game afresh."""
            outcomes.renew_lease(outbox, recipient, message, clock.now())

        self.health.trying()
        if self._api.gate.is_shut:
            await self._api.gate.wait()
            return try_again_now
        try:
            with leases.attempt(message.due_at):
                if message.corrects:
                    person = await self._core.people.get(recipient) if recipient else None
                    outcome = await correct(self._api, self._voice, game, outbox, person)
                elif recipient == CHANNEL:
                    outcome = await self._update_channel(game, outbox, message)
                else:
                    outcome = await self._notices.send(game, outbox, recipient)
        except failures.DiscordPaused:
            return try_again_now
        except DmNotOpen:
            self.health.settled()
            return lambda game, box: outcomes.not_open(game, box, recipient, message, clock.now())
        except Exception as error:
            self.health.note_failure(error)
            if failures.is_transient(error):
                cause = failures.describe(error)
                log.warning("Game %d: a message will be retried (%s)", game.id, cause)
                return lambda game, box: outcomes.retry(game, box, recipient, message, clock.now())
            log.exception("Game %d: a message can't be sent", game.id)
            self.health.settled()
            return lambda game, box: outcomes.give_up(game, box, recipient, message, clock.now())
        self.health.settled()
        return outcome

    async def _update_channel(self, game: Game, outbox: Outbox, message: PendingMessage) -> Outcome:
        def lost(game: Game, outbox: Outbox) -> None:
            outcomes.finish(outbox, CHANNEL, message)
            departures.lose_channel(game, clock.now())

        if not game.has_channel:
            return lost
        try:
            if message.news:
                return await post_news(self._api, self._voice, game, message, message.news)
            state = await show_table(self._api, self._voice, game, outbox)
        except discord.NotFound as error:
            if not failures.is_gone(error):
                raise
            return lost
        if not can_post(state.missing_permissions) and may_have_posted(outbox):
            return lambda game, box: outcomes.retry(game, box, CHANNEL, message, clock.now())
        gone = await self._left_server(game) if message.summaries_through else []

        def done(game: Game, outbox: Outbox) -> None:
            outcomes.finish_table(outbox, message, state, clock.now())
            for user_id in gone:
                departures.drop(game, user_id, clock.now())

        return done

    async def _left_server(self, game: Game) -> list[int]:
        """The players who have left the server. Discord doesn't say, so ask after each round."""
        if game.status.over or game.setup.pace is Pace.LIVE:
            return []
        # Those at the table are asked about once they have left it.
        at_table = self._core.games.attendance.at(game.id, game.staying_ids)
        unseen = (user for user in game.staying_ids if user not in at_table)
        return [user for user in unseen if await self._api.has_left_server(game, user)]
