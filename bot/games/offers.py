"""Challenges and rematches: lobbies that keep seats for people, and deal once they all accept."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games import joining, lobby, refusals, results
from bot.games.clock import Alarm, Clock
from bot.games.game import Game
from bot.games.guest_list import Offer
from bot.games.news import NewsKind
from bot.games.people import Player
from bot.games.place import Place
from bot.games.seats import Seat
from bot.games.setup import DAY, Setup
from bot.games.status import Ending

SLOW_REMATCH_SECONDS = 7 * DAY


def challenge(place: Place, host: Player, rival: Player, setup: Setup, now: float) -> Game:
    """A table for two that only the rival can accept."""
    game = lobby.open_lobby(place, host, setup, (), now)
    joining.restrict(game, invitation_only=True)
    seat = Seat(rival.name, rival.id, username=rival.username)
    _make_offer(game, [seat], now + lobby.LAPSE_SECONDS, is_challenge=True)
    return game


def rematch(last: Game, user_id: int, now: float) -> Game:
    """A finished match's table again, offered by one of its players to the others."""
    seats = {
        seat.user_id: Seat(seat.nickname, seat.user_id, username=seat.username)
        for seat in last.seats
        if seat.user_id == user_id or (seat.user_id and not seat.removed)
    }
    own, setup = seats.pop(user_id), last.usual_setup
    host = Player(user_id, own.name, own.username)
    game = lobby.open_lobby(last.place, host, setup, last.computer_levels, now)
    game.rematch_of = last.id
    joining.carry_invitations(last, game, user_id)
    lasts = SLOW_REMATCH_SECONDS if setup.pace.spans_nights else lobby.LAPSE_SECONDS
    if seats or game.computer_levels:
        _make_offer(game, list(seats.values()), now + lasts, is_challenge=False)
        game.report(NewsKind.REMATCH, host)
    return game


def may_offer_rematch(last: Game, user_id: int) -> bool:
    """Whether a game was a match that is over, which the person played and wasn't removed from."""
    number = last.find_seat(user_id)
    played = number is not None and not last.seats[number].removed
    return played and last.status.over and last.checkpoint is not None


def decline(game: Game, user_id: int, now: float) -> None:
    """Turn an offer down. It closes if that leaves its host with nobody to play."""
    game.require_open()
    if game.guests.kept_for(user_id) is None:
        raise refusals.NotOffered
    joining.release_seat(game, user_id)
    if game.guests.offer and not game.guests.offer.awaited and len(game.user_ids) == 1:
        results.end(game, Ending.DECLINED, now)
    else:
        lobby.forget_running_score(game)


def settle(game: Game, offer: Offer, actor: int | None, now: float) -> None:
    """Deal a lobby whose offer has been answered by everyone. New terms need an invitation."""
    if (offer.setup, offer.computers) != (game.setup, game.computer_levels):
        if asked := tuple(game.offered_ids):
            game.report(NewsKind.INVITED, lobby.host_of(game), mentions=asked)
        lobby.withdraw_offer(game)
    elif not offer.awaited:
        lobby.begin_match(game, actor, now)


def _make_offer(game: Game, seats: Sequence[Seat], lapses_at: float, *, is_challenge: bool) -> None:
    joining.expect(game, [seat.user_id for seat in seats if seat.user_id])
    offer = Offer(is_challenge, tuple(seats), game.setup, game.computer_levels)
    game.guests, game.clock = replace(game.guests, offer=offer), Clock(Alarm.LAPSE, lapses_at)
