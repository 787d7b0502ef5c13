"""What a message claims about its game, in a form that is cheap to store and to compare."""

from zlib import crc32

from bot.games import pauses
from bot.games.game import Game
from bot.games.news import PROPOSALS, News, NewsKind
from bot.games.seats import Seat
from bot.games.status import Status
from bot.outbox.audience import REQUESTS, still_true
from bot.outbox.record import Claims

UNKNOWN = Claims("unknown")
"""It equals nothing that is true, so the message will be corrected."""
FINAL = Claims("final")
"""Nothing that happens later can make the message untrue."""


def of_hand(game: Game, user_id: int, *, brief: bool = False) -> Claims:
    """What a person's hand would claim now. A `brief` note says nothing of whose turn it is."""
    number = game.find_seat(user_id)
    if number is None or game.seats[number].left or game.status.over or game.place.is_private:
        return FINAL
    turn = f"{game.clock.turn} {game.setup.pace}" if game.waiting_on == user_id else ""
    return Claims(_standing(game, game.seats[number]), None if brief else turn)


def of_news(game: Game, news: News, recipient: int) -> Claims:
    """What an item would claim now. Most only tell of something that happened."""
    if news.kind not in REQUESTS and news.kind is not NewsKind.ON_HOLIDAY:
        return FINAL
    if not any(still_true(game, news, user_id) for user_id in news.mentions or (recipient,)):
        return FINAL
    if news.kind is NewsKind.ON_HOLIDAY:
        return Claims(_digest([seat.holiday for seat in game.seats if seat.user_id == news.about]))
    return Claims(_digest(proposer(game, news)))


def proposer(game: Game, news: News) -> int | None:
    """For news of an open proposal, its first voter's seat. That changes if they withdraw."""
    seats = pauses.proposers(game).items()
    return next((seat for motion, seat in seats if PROPOSALS[motion] is news.kind), None)


def _standing(game: Game, reader: Seat) -> str:
    holidays = [seat.holiday for seat in game.seats]
    if game.status is Status.PLAYING and not (game.votes or reader.away or any(holidays)):
        return ""
    awaited = [pauses.awaited(game, motion) for motion in pauses.proposers(game)]
    return _digest((game.status, game.votes, awaited, holidays, reader.away))


def _digest(facts: object) -> str:
    return f"{crc32(repr(facts).encode()):x}"
