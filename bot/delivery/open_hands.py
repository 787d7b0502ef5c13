"""Hands that people have open, which change in place for as long as their token lives."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

import discord

from bot import clock
from bot.delivery.answers import edit_answer
from bot.delivery.open_hand import OpenHand
from bot.delivery.payload import to_send
from bot.delivery.player_screen import player_screen, retired_screen, summary_screen
from bot.delivery.taps import guarded
from bot.delivery.uploads import Uploads
from bot.games import presence
from bot.games.game import Game
from bot.games.status import Status
from bot.outbox import claims, corrections
from bot.outbox.outcomes import Outcome
from bot.outbox.record import Claims, MessageKind, Outbox
from bot.render.context import RenderContext
from bot.render.quiet_hours import with_offer
from bot.render.screen import Screen
from bot.service.core import Core
from bot.service.failures import CALL_FAILED
from bot.storage.rows import StoredGame
from engine.refusals import Refusal

TOKEN_SECONDS = corrections.TOKEN_SECONDS - 30
EDIT_SECONDS = 10
MOST_OPEN_HANDS = 2048


class OpenHands:
    """Each person has at most one for each game. Tokens are never stored."""

    def __init__(self, core: Core, voice: RenderContext, uploads: Uploads) -> None:
        self._core, self._voice, self._uploads = core, voice, uploads
        self._attendance = core.games.attendance
        self._hands: dict[tuple[int, int], OpenHand] = {}
        core.games.listeners.append(self._committed)

    @contextmanager
    def opening(
        self,
        interaction: discord.Interaction,
        game: Game,
        outbox: Outbox,
        *,
        is_dm: bool,
        shows_summary: bool = False,
    ) -> Iterator[None]:
        """Make the private answer that the block sends into the person's open hand.

        If it shows the last round's summary, the hand follows in a new message.
        """
        hand = OpenHand(interaction, is_dm, game, game, outbox, outbox.last_number)
        hand.needs_new_message = hand.is_under_a_finger = shows_summary
        self._close(self._hands.get(hand.key))
        if len(self._hands) >= MOST_OPEN_HANDS:
            self._close(next(iter(self._hands.values())))
        self._hands[hand.key] = hand
        self._attendance.arrive(*hand.key)
        hand.expiry = asyncio.get_running_loop().call_later(TOKEN_SECONDS, self._expire, hand)
        try:
            yield
        except Exception:
            self._core.tasks.spawn(self._lose(hand))
            raise
        hand.busy = False
        self._refresh_if_stale(hand)

    def keep_quiet_hours_offer(self, game_id: int, user_id: int) -> None:
        """Have the person's open hand, if they have one, go on showing the offer."""
        if hand := self._hands.get((game_id, user_id)):
            hand.offers_quiet_hours = True

    @contextmanager
    def superseded(self, game_id: int, user_id: int) -> Iterator[None]:
        """Stop updating a hand whose owner will be shown a newer one, unless the block raises."""
        if not (hand := self._hands.get((game_id, user_id))):
            yield
            return
        hand.taps_in_progress += 1
        try:
            yield
            self._close(hand)
        finally:
            hand.taps_in_progress -= 1
            self._refresh_if_stale(hand)

    def close(self) -> None:
        """Forget every hand."""
        for hand in list(self._hands.values()):
            self._close(hand)

    def _committed(self, stored: StoredGame) -> None:
        game, outbox = stored.game, stored.outbox
        for user_id in game.user_ids if self._hands else ():
            if not (hand := self._hands.get((game.id, user_id))):
                continue
            if hand.is_dm and not game.place.is_private:
                sending, newest = outbox.notice_to(user_id), outbox.newest_hand(user_id)
                if sending and sending.number > hand.opened_after:
                    hand.retiring = True
                elif newest and newest.id == hand.message_id and not newest.open_in:
                    # The outbox has taken this message over.
                    self._close(hand)
                    self._attendance.leave(*hand.key)
                elif game.recaps[-1:] != hand.game.recaps[-1:] and not game.status.over:
                    hand.needs_summary = user_id not in outbox.owed
            hand.game, hand.outbox = game, outbox
            self._refresh_if_stale(hand)
        self._hand_back_forgotten(game, outbox)

    def _hand_back_forgotten(self, game: Game, outbox: Outbox) -> None:
        """Find DMs left to a hand that was pushed out of memory, or whose tap got no answer."""
        me, opened_by = self._core.games.lease_owner.name, clock.now() - EDIT_SECONDS
        for sent in outbox.sent:
            is_due = sent.open_in == me and sent.open_until - corrections.TOKEN_SECONDS < opened_by
            if is_due and (game.id, sent.recipient) not in self._hands:
                self._hand_back(game.id, sent.recipient, sent.id, claims.UNKNOWN)

    def _expire(self, hand: OpenHand) -> None:
        """The token is about to die. A hand that would then go out of date shrinks first."""
        game, user_id = hand.game, hand.key[1]
        if game.status is Status.PLAYING and game.waiting_on != user_id:
            hand.retiring = True
            self._refresh_if_stale(hand)
            return
        self._close(hand)
        if hand.is_dm and hand.shown and not hand.busy:
            self._hand_back(*hand.key, hand.message_id, claims.of_hand(hand.shown, user_id))

    def _hand_back(self, game_id: int, user_id: int, message_id: int | None, says: Claims) -> None:
        """Leave a closed hand's DM to the outbox, which corrects it from now on."""

        def closed(game: Game, outbox: Outbox) -> None:
            newest = outbox.newest_hand(user_id)
            if newest and newest.id == message_id and not self._is_open(game, user_id, message_id):
                corrections.hand_closed(outbox, user_id, says)

        self._core.tasks.spawn(self._record(game_id, closed))

    def _is_open(self, game: Game, user_id: int, message_id: int | None) -> bool:
        hand = self._hands.get((game.id, user_id))
        return hand is not None and hand.message_id == message_id

    async def _record(self, game_id: int, outcome: Outcome) -> None:
        with suppress(Refusal):
            await self._core.games.record_delivery(game_id, outcome)

    def _refresh_if_stale(self, hand: OpenHand) -> None:
        if not hand.busy and self._is_due(hand):
            hand.busy = True
            self._core.tasks.spawn(self._refresh(hand))

    def _is_due(self, hand: OpenHand) -> bool:
        """Whether to edit a hand now. Other people's moves are gathered, as on the table."""
        if self._hands.get(hand.key) is not hand or not hand.is_stale:
            return False
        wait = hand.shown_at + self._core.intervals.table_edit_seconds - clock.steady()
        if wait <= 0 or not hand.only_others_moved:
            return True
        if not hand.delayed_edit:
            hand.delayed_edit = asyncio.get_running_loop().call_later(wait, self._delay_over, hand)
        return False

    def _delay_over(self, hand: OpenHand) -> None:
        hand.delayed_edit = None
        self._refresh_if_stale(hand)

    async def _refresh(self, hand: OpenHand) -> None:
        try:
            while self._is_due(hand):
                async with asyncio.timeout(EDIT_SECONDS):
                    await self._update(hand)
                if (newer := self._hands.get(hand.key, hand)) is not hand:
                    # This edit may have landed on the same message after the newer answer did.
                    newer.shown = None
                    self._refresh_if_stale(newer)
        except (Refusal, *CALL_FAILED):
            await self._lose(hand)
        hand.busy = False

    async def _update(self, hand: OpenHand) -> None:
        person = await self._core.people.get(hand.key[1])
        say = self._voice.for_person(person, hand.interaction.locale.value)
        contents_known = hand.shown is not None
        game = hand.shown = hand.game
        hand.shown_at = clock.steady()
        if hand.retiring:
            self._close(hand)
            await self._edit(hand, retired_screen(say, game, person, hand.outbox))
            if hand.is_dm and not hand.outbox.notice_to(person.id):
                says = claims.of_hand(game, person.id, brief=True)
                self._hand_back(*hand.key, hand.message_id, says)
            return
        if hand.needs_summary:
            hand.needs_summary, hand.needs_new_message = False, True
            await self._edit(hand, summary_screen(say, game, person))
            return
        by_dm, missing = hand.interaction.guild_id is None, hand.outbox.missing_permissions
        screen = player_screen(say, game, person, by_dm=by_dm, missing_permissions=missing)
        if game.status.over:
            self._close(hand)
        elif hand.offers_quiet_hours and not person.quiet:
            screen = with_offer(say, screen) or screen
        if hand.needs_new_message:
            if hand.is_under_a_finger:
                screen = guarded(screen, hand.interaction, ephemeral=False)
            hand.is_under_a_finger = False
            await self._send_anew(hand, screen)
        else:
            keep_files = contents_known and self._uploads.answer_holds(hand.interaction, screen)
            await self._edit(hand, screen, keep_files=keep_files)
            if hand.is_dm and not self._is_open(game, person.id, hand.message_id):
                await self._record(game.id, partial(self._edit_landed_late, hand))

    def _edit_landed_late(self, hand: OpenHand, game: Game, outbox: Outbox) -> None:
        """The hand closed during an edit, which may have undone a correction of its DM."""
        sent = outbox.find_sent(hand.message_id or 0)
        if sent and not sent.open_in:
            corrections.edited(outbox, sent.id, claims.UNKNOWN)

    async def _edit(self, hand: OpenHand, screen: Screen, *, keep_files: bool = False) -> None:
        attempt = partial(
            edit_answer, hand.interaction, follow_up_id=hand.follow_up_id, keep_files=keep_files
        )
        await self._uploads.answer(hand.interaction, screen, attempt)

    async def _send_anew(self, hand: OpenHand, screen: Screen) -> None:
        async def attempt(screen: Screen) -> None:
            sent = await hand.interaction.followup.send(**to_send(screen), silent=True, wait=True)
            hand.follow_up_id, hand.needs_new_message = sent.id, False

        def moved(game: Game, outbox: Outbox) -> None:
            user_id, owner = hand.key[1], self._core.games.lease_owner
            corrections.hand_opened(game, outbox, user_id, hand.message_id or 0, owner, clock.now())
            if not self._is_open(game, user_id, hand.message_id):
                corrections.hand_closed(outbox, user_id)

        await self._uploads.answer(hand.interaction, screen, attempt)
        self._core.tasks.spawn(self._record(hand.game.id, moved))

    async def _lose(self, hand: OpenHand) -> None:
        """Drop a token that has failed. DMs take over, and bring any new hand that was due."""
        if self._hands.get(hand.key) is not hand:
            return
        game_id, user_id = hand.key
        self._close(hand)
        self._attendance.leave(game_id, user_id)

        def notices_take_over(game: Game, outbox: Outbox) -> None:
            presence.look_away(game, user_id)
            corrections.hand_closed(outbox, user_id)
            playing = user_id in game.staying_ids and not game.status.over
            if hand.needs_new_message and playing and not game.is_owed_turn_notice(user_id):
                outbox.owe(user_id, MessageKind.DEAL)

        await self._record(game_id, notices_take_over)

    def _close(self, hand: OpenHand | None) -> None:
        for timer in filter(None, (hand.expiry, hand.delayed_edit) if hand else ()):
            timer.cancel()
        if hand and self._hands.get(hand.key) is hand:
            del self._hands[hand.key]
