"""Making moves: a person's own, a computer's, and those made for a person."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.games import events, pauses, refusals, results
from bot.games.clock import Alarm
from bot.games.game import Game
from bot.games.people import Player
from bot.games.recaps import recap_of
from bot.games.seats import Author
from bot.games.status import Ending, Status
from engine.moves import Move
from engine.opponents import Level, choose
from engine.refusals import Refusal
from engine.views import SeatView

KEPT_RECAPS = 3

MoveReader = Callable[[SeatView], Move]
"""Works out which move a person means, given what their seat knows."""


@dataclass(frozen=True)
class Attempt:
    """How a person's try at a move went."""

    came_back: bool
    """Whether it took their seat back from the computer."""
    refusal: Refusal | None = None
    """Set if the move was refused, but the answer should still show their hand."""


def hand_of(game: Game, user_id: int) -> SeatView:
    """What a person's seat knows. Refuses if they have no hand."""
    seat = game.seat_with_cards(user_id)
    return game.match_seen_by(seat).view(seat)


def take_turn(
    game: Game,
    player: Player,
    read: MoveReader,
    now: float,
    *,
    step: int | None = None,
    in_channel: bool = False,
) -> Attempt:
    """Make a person's move. Trying one ends their absence, even if the move is then refused."""
    seat = game.seat_with_cards(player.id)
    came_back = game.seats[seat].away or game.seats[seat].holiday is not None
    if came_back:
        pauses.come_back(game, player.id, now)
    try:
        check_turn(game, player.id, step)
        view = game.match.view(seat)
        with refusals.about_move(view):
            play(game, read(view), now)
    except Refusal as refusal:
        if came_back or isinstance(refusal, refusals.OldButton):
            return Attempt(came_back, refusal)
        raise
    if in_channel:
        seen_in_channel(game)
    return Attempt(came_back)


def check_turn(game: Game, user_id: int, step: int | None = None) -> None:
    """Refuse unless the person may move now. `step` is the one that their button was made for."""
    seat = game.seat_in_match(user_id)
    if game.status is Status.PAUSED:
        raise refusals.Paused
    if step is not None and step != game.match.step:
        raise refusals.OldButton
    if seat != game.match.round.turn:
        other = game.seats[game.match.round.turn]
        if other.present and other.holiday:
            raise refusals.OtherIsAway(other.name, other.holiday.changes_at)
        raise refusals.OthersTurn(other.name)


def play(game: Game, move: Move, now: float) -> None:
    """Make the move of a person who has passed `check_turn`."""
    game.moved_at = now
    _make(game, move, now, Author.PERSON)


def seen_in_channel(game: Game) -> None:
    """Note that a player moved in the channel."""
    game.announce(events.MovedInChannel())


def play_computers(game: Game, step: int, planned: Sequence[Move], now: float) -> None:
    """Make a run of computer moves that was planned at `step`, as far as it still applies."""
    if game.clock.alarm is not Alarm.COMPUTER or game.match.step != step:
        return
    for move in planned:
        seat = game.seats[game.match.round.turn]
        if seat.present:
            break
        _make(game, move, now, Author.COMPUTER if seat.level else Author.STAND_IN)


def finish_turn(game: Game, now: float, author: Author) -> None:
    """Let the normal computer finish the turn of a person who is out of time, or away."""
    seat, turn = game.match.round.turn, turn_key(game)
    while not game.status.over and turn_key(game) == turn:
        move = choose(game.match.view(seat), Level.NORMAL, f"{game.id}/{game.match.step}")
        _make(game, move, now, author)


def play_automatically(game: Game, move: Move, now: float) -> None:
    """Make a move that auto-play has chosen for the person on turn."""
    _make(game, move, now, Author.AUTO_PLAY)


def turn_key(game: Game) -> tuple[int, int]:
    """The round's number and the turn's. One turn may hold several moves, such as draw and play."""
    return game.match.checkpoint.round_number, game.match.round.turns


def _make(game: Game, move: Move, now: float, author: Author) -> None:
    match = game.match.copy()
    history, rounds_ended = match.history, len(match.summaries)
    _note_author(game, author)
    step = match.apply(match.round.turn, move)
    game.set_match(match)
    game.authors += author
    if len(match.summaries) == rounds_ended:
        return
    recap = recap_of(match.summaries[-1], (*history, step), game.authors)
    game.recaps = (*game.recaps, recap)[-KEPT_RECAPS:]
    # The totals have changed, so nobody is held to a vote cast before they did.
    game.votes = ()
    game.announce(events.RoundScored(recap))
    if match.over:
        results.end(game, Ending.TARGET, now)
    else:
        game.announce(events.RoundDealt())


def _note_author(game: Game, author: Author) -> None:
    """Keep count of who is really playing the seat on turn."""
    if author in (Author.COMPUTER, Author.AUTO_PLAY):
        return
    number = game.match.round.turn
    seat, had_choice = game.seats[number], len(game.match.round.choices()) > 1
    if author is Author.PERSON:
        own = seat.own_choices + had_choice
        game.update_seat(number, timeouts=0, has_moved=True, own_choices=own)
    else:
        # Otherwise they could watch at no risk, and step in only if the computer got ahead.
        sat_out = seat.away and not seat.competes
        missed = seat.missed_choices + had_choice
        game.update_seat(number, sat_out=seat.sat_out or sat_out, missed_choices=missed)
