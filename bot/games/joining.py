"""Who sits down: invitations, requests to join a running match, and keeping people out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.games import refusals
from bot.games.game import Game
from bot.games.news import NewsKind
from bot.games.people import Player
from bot.games.seats import Seat
from bot.games.status import Status, Vote

MOST_ARRIVALS = 3
"""How often one person may sit down at one game, or ask to."""
MOST_INVITED = 30
MOST_REQUESTS = 5


def check_arrival(game: Game, user_id: int) -> None:
    """Refuse a person who may not join, and otherwise count their arrival."""
    game.require_open()
    if game.place.is_private and user_id != game.place.owner_id:
        raise refusals.KeptOut
    guests, mark = game.guests, game.mark_of(user_id)
    if mark in guests.barred:
        raise refusals.KeptOut
    if game.find_seat(user_id) is not None:
        game.seat_of(user_id)
        raise refusals.AlreadySeated
    if guests.request_of(user_id):
        raise refusals.AlreadyAsked
    if guests.is_closed and mark not in guests.invited:
        raise refusals.NotInvited
    if guests.arrivals.count(mark) >= MOST_ARRIVALS:
        raise refusals.CameTooOften
    _update(game, arrivals=(*guests.arrivals, mark))


def ask(game: Game, player: Player) -> None:
    """Ask the players of a running match for a seat."""
    if not game.traits.takes_joiners:
        raise refusals.OthersAreWaiting
    if game.status is Status.ASLEEP:
        raise refusals.Asleep
    _require_another_round(game)
    game.match.checkpoint.rules.check(len(game.seats) + 1)
    if len(game.guests.requests) >= MOST_REQUESTS:
        raise refusals.TooManyRequests
    _update(game, requests=(*game.guests.requests, player))
    game.report(NewsKind.ASKED_TO_JOIN, player)


def admit(game: Game, user_id: int, guest_id: int) -> Player:
    """As a player, give someone who has asked a seat from the next deal."""
    guest = _answer(game, user_id, guest_id)
    _require_another_round(game)
    match = game.match.copy()
    match.add_seat()
    game.set_match(match)
    game.votes = tuple(cast for cast in game.votes if cast[0] is not Vote.LAST_ROUND)
    game.seats += (Seat(guest.name, guest.id, username=guest.username, late=True),)
    game.report(NewsKind.ADMITTED, guest)
    return guest


def decline(game: Game, user_id: int, guest_id: int) -> Player:
    """As a player, turn down a request. That person can't ask again in this match."""
    guest = _answer(game, user_id, guest_id)
    bar(game, guest_id)
    game.report(NewsKind.DECLINED, guest, mentions=(guest_id,))
    return guest


def withdraw(game: Game, user_id: int) -> None:
    """Drop a person's request, if they have made one."""
    _update(game, requests=tuple(p for p in game.guests.requests if p.id != user_id))


def release_seat(game: Game, user_id: int) -> None:
    """Stop keeping a seat for a person, if an offer was."""
    if offer := game.guests.offer:
        awaited = tuple(seat for seat in offer.awaited if seat.user_id != user_id)
        _update(game, offer=replace(offer, awaited=awaited))


def invite(game: Game, host: Seat, guest_ids: Sequence[int]) -> list[int]:
    """Mention people in the channel, once each, and return those who were."""
    known = game.guests.invited + game.guests.barred
    new = [g for g in guest_ids if game.mark_of(g) not in known and game.find_seat(g) is None]
    if len(game.guests.invited) + len(new) > MOST_INVITED:
        raise refusals.TooManyInvited(MOST_INVITED)
    if new:
        expect(game, new)
        game.report(NewsKind.INVITED, host, mentions=tuple(new))
    return new


def expect(game: Game, user_ids: Sequence[int]) -> None:
    """Put people on the list of the invited, without telling them."""
    marks = (*game.guests.invited, *map(game.mark_of, user_ids))
    _update(game, invited=tuple(dict.fromkeys(marks)))


def restrict(game: Game, *, invitation_only: bool) -> None:
    """Open a table to everyone, or only to the invited. Those now seated count as invited."""
    _update(game, invitation_only=invitation_only)
    expect(game, game.user_ids)


def carry_invitations(last: Game, rematch: Game, host_id: int) -> None:
    """If a player opens the rematch of an invitation-only game, admit only the same people."""
    if last.guests.invitation_only and host_id in last.staying_ids:
        restrict(rematch, invitation_only=True)
        expect(rematch, last.staying_ids)


def bar(game: Game, user_id: int) -> None:
    """Keep a person out of this game for good."""
    withdraw(game, user_id)
    _update(game, barred=(*game.guests.barred, game.mark_of(user_id)))


def _require_another_round(game: Game) -> None:
    if game.is_last_round:
        raise refusals.LastRound


def _answer(game: Game, user_id: int, guest_id: int) -> Player:
    game.seat_with_cards(user_id)
    if not (guest := game.guests.request_of(guest_id)):
        raise refusals.NoSuchRequest
    withdraw(game, guest_id)
    return guest


def _update(game: Game, **changes: Any) -> None:
    game.guests = replace(game.guests, **changes)
