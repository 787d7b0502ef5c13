"""Opening a lobby, taking seats and dealing the first round."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from bot.games import events, joining, refusals
from bot.games.clock import Alarm, Clock
from bot.games.game import Game
from bot.games.news import NewsKind
from bot.games.people import Player
from bot.games.place import Place
from bot.games.seats import Seat
from bot.games.setup import DAY, HOUR, MINUTE, Setup
from bot.games.status import Status
from engine.match import Match
from engine.opponents import Level
from engine.rules import MAX_PLAYERS, MIN_PLAYERS

HOST_DEALS_SECONDS = 10 * MINUTE
LAPSE_SECONDS = DAY
LAPSE_WARNING_SECONDS = 6 * HOUR
HOST_LOOKING_SECONDS = MINUTE
"""How long a new lobby's host is taken to be watching it, and so gets no message."""
MOST_TABLES_HOSTED = 12
"""How many open games in one server's channels may have the same host."""
COMPUTER_NAMES = ("Pip", "Deuce", "Trey", "Joker", "Ruff", "Finesse", "Riffle")


def open_lobby(
    place: Place, host: Player, setup: Setup, levels: Sequence[Level], now: float
) -> Game:
    """A new lobby with its host, and a computer of each level listed."""
    game = Game(place, setup, (Seat(host.name, host.id, username=host.username),), opened_at=now)
    seat_computers(game, levels)
    _wait_for_deal(game, now + LAPSE_SECONDS)
    game.announce(events.TableOpened())
    return game


def check_tables_hosted(games: Sequence[Game], guild_id: int, user_id: int) -> None:
    """Refuse another table to a person who, of their open `games`, hosts too many in a server."""
    here = [g for g in games if g.place.guild_id == guild_id and not g.place.is_private]
    if sum(host_of(game).user_id == user_id for game in here) >= MOST_TABLES_HOSTED:
        raise refusals.TooManyTables(MOST_TABLES_HOSTED)


def host_of(game: Game) -> Seat:
    """The person who has been in an open game longest."""
    return next(seat for seat in game.seats if seat.staying)


def join(game: Game, player: Player) -> None:
    """Take a seat in a lobby, or ask for one in a running match."""
    joining.check_arrival(game, player.id)
    if game.status is not Status.LOBBY:
        joining.ask(game, player)
        return
    kept = game.guests.kept_for(player.id)
    game.seats += (kept or Seat(player.name, player.id, username=player.username),)
    joining.release_seat(game, player.id)
    check_rules(game)
    if len(game.user_ids) == MIN_PLAYERS or len(game.seats) == MAX_PLAYERS:
        at = game.opened_at + HOST_LOOKING_SECONDS
        game.clock = Clock(Alarm.TELL_HOST, at, deadline=lapses_at(game))


def lapses_at(game: Game) -> float:
    """When a lobby closes if nobody has dealt."""
    return game.clock.deadline or game.clock.alarm_at


def tell_host(game: Game, now: float) -> None:
    """Tell the host that the lobby is ready to deal or, near its end, that it will lapse."""
    if now < lapses_at(game) - LAPSE_WARNING_SECONDS:
        game.report(NewsKind.READY_TO_DEAL, host_of(game))
        _wait_for_deal(game, lapses_at(game))
    else:
        game.report(NewsKind.ABOUT_TO_LAPSE, host_of(game))
        game.clock = Clock(Alarm.LAPSE, lapses_at(game))


def deal(game: Game, user_id: int, now: float) -> None:
    """Start the match, as one of its players."""
    require_seat(game, user_id)
    host, anyone_at = host_of(game), anyone_deals_at(game)
    if user_id != host.user_id and now < anyone_at:
        raise refusals.HostDeals(host.name, anyone_at)
    begin_match(game, user_id, now)


def anyone_deals_at(game: Game) -> float:
    """From when any seated person may deal, and not only the host."""
    return game.opened_at + (0 if game.guests.offer else HOST_DEALS_SECONDS)


def withdraw_offer(game: Game) -> None:
    """Stop keeping seats. The running score no longer holds if anyone is missing."""
    if game.guests.offer and game.guests.offer.awaited:
        forget_running_score(game)
    game.guests = replace(game.guests, offer=None)


def forget_running_score(game: Game) -> None:
    """Drop the score that a rematch came with, because its players are no longer the same."""
    game.seats = tuple(replace(seat, wins=None) for seat in game.seats)


def begin_match(game: Game, dealer_id: int | None, now: float) -> None:
    """Deal a lobby's first round. With computers at the table, that commits whoever deals."""
    if game.computer_levels and dealer_id and dealer_id in game.user_ids:
        game.update_seat(game.seat_of(dealer_id), dealt=True)
    withdraw_offer(game)
    game.set_match(Match.start(game.setup.rules, len(game.seats), new_seed()))
    game.status, game.dealt_at = Status.PLAYING, now
    game.clock = Clock()
    game.announce(events.RoundDealt())


def request_table(game: Game) -> None:
    """Ask for the table to be shown again at the bottom of the channel."""
    game.require_open()
    game.announce(events.TableRequested())


def new_seed() -> str:
    """The secret from which every shuffle of a match follows."""
    return secrets.token_hex(16)


def require_seat(game: Game, user_id: int) -> None:
    """Refuse unless this is a lobby, and the person is in it."""
    game.require_open()
    if game.status is not Status.LOBBY:
        raise refusals.AlreadyDealt
    game.seat_of(user_id)


def seat_computers(game: Game, levels: Sequence[Level]) -> None:
    """Seat a computer of each level listed, under the first names that are free."""
    taken = {seat.name for seat in game.seats if seat.level}
    names = (name for name in COMPUTER_NAMES if name not in taken)
    game.seats += tuple(Seat(name, level=level) for name, level in zip(names, levels, strict=False))
    check_rules(game)


def check_rules(game: Game) -> None:
    """Refuse a lobby whose rules can't work with its number of seats."""
    game.setup.rules.check(max(MIN_PLAYERS, len(game.seats)))


def _wait_for_deal(game: Game, lapse_at: float) -> None:
    game.clock = Clock(Alarm.TELL_HOST, lapse_at - LAPSE_WARNING_SECONDS, deadline=lapse_at)
