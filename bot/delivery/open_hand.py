"""One hand that a person has open, and whether it needs an edit."""

import asyncio
from dataclasses import dataclass, field

import discord

from bot import clock
from bot.games.game import Game
from bot.outbox.planning import differs_beyond_moves, table_differs
from bot.outbox.record import Outbox


@dataclass(eq=False)
class OpenHand:
    """A private answer that shows a hand, and that its interaction's token can edit."""

    interaction: discord.Interaction
    is_dm: bool
    """Whether it is a lasting message in a DM, which later DMs would push out of sight."""
    shown: Game | None
    """The game as the message shows it. None forces a redraw."""
    game: Game
    outbox: Outbox
    opened_after: int
    """The number of the game's last message when the hand was opened."""
    expiry: asyncio.TimerHandle | None = None
    shown_at: float = field(default_factory=clock.steady)
    delayed_edit: asyncio.TimerHandle | None = None
    follow_up_id: int | None = None
    """Set once the hand has moved on to a message after the interaction's own."""
    busy: bool = True
    needs_summary: bool = False
    needs_new_message: bool = False
    is_under_a_finger: bool = False
    """Whether that new message follows its owner's own tap at once."""
    retiring: bool = False
    """Whether it is to shrink to a short note, and then be updated no more."""
    offers_quiet_hours: bool = False
    """Whether it shows the offer of quiet hours, which is made once and so must survive edits."""
    taps_in_progress: int = 0
    """Edits wait while its owner's tap, which may replace this hand, is being handled."""

    @property
    def key(self) -> tuple[int, int]:
        """Its game's id and its owner's."""
        return self.game.id, self.interaction.user.id

    @property
    def message_id(self) -> int | None:
        """The id of its message, unless that is the answer to a command."""
        tapped = self.interaction.message
        return self.follow_up_id or (tapped.id if tapped else None)

    @property
    def is_stale(self) -> bool:
        """Whether the message needs an edit."""
        shown, game = self.shown, self.game
        if self.taps_in_progress:
            return False
        if shown is None or self.retiring or self.needs_summary or self.needs_new_message:
            return True
        if game.checkpoint is None:
            return False
        played_for_me = game.waiting_on == self.key[1] and game.log != shown.log
        return played_for_me or table_differs(shown, game)

    @property
    def only_others_moved(self) -> bool:
        """Whether its owner's cards and choices are as shown, so that an edit can wait."""
        shown, game, user_id = self.shown, self.game, self.key[1]
        if shown is None or self.retiring or self.needs_summary or self.needs_new_message:
            return False
        if user_id in (shown.waiting_on, game.waiting_on) or differs_beyond_moves(shown, game):
            return False
        seat = game.find_seat(user_id)
        if seat is None or not game.is_dealt_in(seat):
            return True
        return shown.match.round.hands[seat] == game.match.round.hands[seat]
