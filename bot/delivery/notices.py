"""Sending a person a notice. It is a new DM, because an edit would not notify them."""

from functools import partial

import discord

from bot import clock
from bot.delivery.api import DiscordApi
from bot.delivery.corrections import true_hand, true_news
from bot.delivery.health import DeliveryHealth
from bot.delivery.payload import nonce
from bot.delivery.player_screen import player_screen, summary_screen
from bot.games import departures
from bot.games.game import Game
from bot.games.people import Person
from bot.games.status import Ending
from bot.outbox import claims, outcomes, routing
from bot.outbox.audience import QUIET, still_true
from bot.outbox.outcomes import Outcome
from bot.outbox.record import Claims, MessageKind, Outbox
from bot.render.context import RenderContext
from bot.render.screen import Screen
from bot.service.core import Core
from bot.service.failures import BOT_IS_BLOCKED, PLAYER_REFUSES_DMS, Code


class Notices:
    """A DM that Discord refuses becomes a mention. Only the player's own refusal is remembered."""

    def __init__(
        self, core: Core, api: DiscordApi, voice: RenderContext, health: DeliveryHealth
    ) -> None:
        self._people, self._attendance = core.people, core.games.attendance
        self._api, self._voice, self._health = api, voice, health

    async def send(self, game: Game, outbox: Outbox, user_id: int) -> Outcome:
        """Send the person's pending message, and return what to record about it."""
        message = outbox.pending[user_id]

        def done(game: Game, outbox: Outbox) -> None:
            outcomes.finish(outbox, user_id, message)

        def gone(game: Game, outbox: Outbox) -> None:
            done(game, outbox)
            departures.drop(game, user_id, clock.now())

        if user_id in outbox.owed and not message.news:
            return lambda game, outbox: outcomes.supersede(outbox, user_id, message)
        person = await self._people.get(user_id)
        if message.news:
            is_true = still_true(game, message.news, user_id)
        else:
            is_true = not routing.outdated(game, user_id, message.kind)
        # An earlier try may have arrived. Only another, under its nonce, can find it to correct.
        may_mislead = message.repeated and message.first_said not in (None, claims.FINAL)
        if not (is_true or (may_mislead and person.dm_channel_id)):
            return done
        send = partial(self._send if is_true else self._find, game, outbox, person)
        try:
            message_id, says = await self._api.dms.deliver(person, send)
        except discord.HTTPException as error:
            if error.code == Code.UNKNOWN_MESSAGE:
                return done
            if error.code in BOT_IS_BLOCKED:
                self._health.note_failure(error)
            elif error.code not in PLAYER_REFUSES_DMS:
                raise
            elif not game.status.over and await self._api.has_left_server(game, user_id):
                return gone
            return lambda game, box: outcomes.give_up(game, box, user_id, message, clock.now())
        return lambda _, box: outcomes.finish_sent(box, user_id, message, message_id, says)

    async def _send(
        self, game: Game, outbox: Outbox, person: Person, channel_id: int
    ) -> tuple[int, Claims]:
        say, message = self._voice.for_person(person), outbox.pending[person.id]
        at_table = bool(self._attendance.at(game.id, [person.id]))
        # Someone at the table has the summary already, in the channel or from their open hand.
        if message.kind is MessageKind.DEAL and game.recaps and not at_table:
            key = nonce(game.opened_at, game.id, person.id, "round", game.recaps[-1].number)
            await self._api.send(channel_id, summary_screen(say, game, person), key, notify=False)
        if message.news:
            screen, says = true_news(say, game, message.news, person.id)
        else:
            screen, says = _hand(say, game, outbox, person), claims.of_hand(game, person.id)
        key, notify = (
            _nonce(game, outbox, person),
            rings(game, outbox, person.id, at_table=at_table),
        )
        return await self._api.send(channel_id, screen, key, notify=notify), says

    async def _find(
        self, game: Game, outbox: Outbox, person: Person, channel_id: int
    ) -> tuple[int, Claims]:
        say, news = self._voice.for_person(person), outbox.pending[person.id].news
        screen, says = (
            true_news(say, game, news, person.id) if news else true_hand(say, game, outbox, person)
        )
        key = _nonce(game, outbox, person)
        return await self._api.send(channel_id, screen, key, notify=False), says


def _nonce(game: Game, outbox: Outbox, person: Person) -> str:
    message = outbox.pending[person.id]
    return nonce(game.opened_at, game.id, person.id, message.kind.value, message.number)


def _hand(say: RenderContext, game: Game, outbox: Outbox, person: Person) -> Screen:
    message = outbox.pending[person.id]
    note = None
    if message.kind is MessageKind.REMINDER:
        note = "⏰ " + say("Your time is running out.")
    elif message.kind is MessageKind.RESTORED:
        note = "⏪ " + say(
            "I was restored from a backup, so the latest moves may have been undone."
        )
    missing = outbox.missing_permissions
    return player_screen(say, game, person, by_dm=True, missing_permissions=missing).under(note)


def rings(game: Game, outbox: Outbox, user_id: int, *, at_table: bool) -> bool:
    """Whether the DM should make the person's phone ring."""
    message = outbox.pending[user_id]
    match message.kind:
        case MessageKind.NEWS if message.news:
            return message.news.kind not in QUIET
        case MessageKind.DEAL if game.waiting_on == user_id:
            # Someone at the table is not told yet, and gets a notice if they don't move.
            return game.clock.told
        case MessageKind.DEAL:
            return not game.recaps and game.find_seat(user_id) != outbox.dealer_seat
        case MessageKind.RESTORED:
            return game.is_owed_turn_notice(user_id)
        case MessageKind.END:
            was_played_out = game.checkpoint is not None and game.ending is not Ending.ABANDONED
            return was_played_out and user_id in game.staying_ids and not at_table
    return True
