"""Private games against computers: dealing one, its clock, and a table that turns into one."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games import departures, events, lobby, moves, pauses, presence
from bot.games.clock import Alarm, Clock
from bot.games.game import Game
from bot.games.guest_list import GuestList
from bot.games.kinds import Kind
from bot.games.moment import Moment
from bot.games.news import News, NewsKind
from bot.games.people import Player
from bot.games.place import Place
from bot.games.setup import HOUR, Setup
from bot.games.status import Status
from engine.match import Match
from engine.opponents import Level

IDLE_TABLE_SECONDS = HOUR
"""How long after its player's last move a table against computers keeps its channel."""
COMPUTER_BACKSTOP_SECONDS = 30
"""Computers move before the player is answered. The clock only covers a crash in between."""


def deal(
    place: Place, player: Player, setup: Setup, levels: Sequence[Level], seed: str, now: float
) -> Game:
    """A private game with its first round dealt. The player has the first seat."""
    game = lobby.open_lobby(place, player, setup, levels, now)
    game.update_seat(0, dealt=True)
    game.set_match(Match.start(game.setup.rules, len(game.seats), seed))
    game.kind, game.status, game.dealt_at, game.clock = Kind.SOLO, Status.PLAYING, now, Clock()
    return game


def settle(game: Game, moment: Moment, kept_seconds: float) -> None:
    """Wait for the player with no deadline, until the game has been idle for `kept_seconds`."""
    if game.traits.auto_plays:
        presence.auto_play(game, moment, at_table=set(game.user_ids))
    if game.status.over:
        return
    seat, turn = game.seats[game.match.round.turn], moves.turn_key(game)
    if game.clock.turn == turn and not moment.watcher:
        return
    if seat.level:
        wait = COMPUTER_BACKSTOP_SECONDS if moment.watcher or not game.log else 0
        game.clock = Clock(Alarm.COMPUTER, moment.now + wait, turn)
    else:
        closes_at = game.closes_at or moment.now + kept_seconds
        game.clock = Clock(Alarm.ABANDON, closes_at, turn, seat.user_id)


def give_up(game: Game, user_id: int, now: float) -> None:
    """Leave one's solo game, if it is still open, in order to begin another."""
    if game.kind is Kind.SOLO:
        departures.drop(game, user_id, now)


def leave_lobby_if_alone(game: Game, user_id: int, now: float) -> None:
    """Close a lobby whose only person has gone off to play alone."""
    if game.status is Status.LOBBY and game.user_ids == [user_id]:
        departures.leave(game, user_id, now)


def goes_private_at(game: Game, user_id: int) -> float | None:
    """When this person may take the channel. None unless someone else is playing alone there."""
    people = [seat for seat in game.seats if not seat.level]
    alone = len(people) == 1 and people[0].user_id != user_id
    if not alone or game.checkpoint is None or not game.traits.can_wait or game.place.is_private:
        return None
    return max(game.dealt_at, game.moved_at) + IDLE_TABLE_SECONDS


def may_go_private(game: Game, user_id: int, now: float) -> bool:
    """Whether this person may have the game's channel now."""
    at = goes_private_at(game, user_id)
    return at is not None and now >= at and not game.status.over


def go_private(game: Game, user_id: int, now: float) -> None:
    """Make a table private, if it has been idle long enough for this person to have its channel."""
    if not may_go_private(game, user_id, now):
        return
    (player_id,) = game.user_ids
    asking = tuple(player.id for player in game.guests.requests)
    # A private game has no clock, so any absence or pause ends here.
    pauses.come_back(game, player_id, now)
    game.place = replace(game.place, owner_id=player_id)
    game.status, game.clock, game.votes, game.guests = Status.PLAYING, Clock(), (), GuestList()
    game.announce(events.WentPrivate(player_id))
    if asking:
        game.announce(events.Reported(News(NewsKind.PRIVATE_UNANSWERED, mentions=asking)))
