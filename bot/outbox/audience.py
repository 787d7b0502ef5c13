"""Who hears each kind of news, and for how long it is worth sending."""

from bot.games import pauses
from bot.games.game import Game
from bot.games.news import PROPOSALS, News, NewsKind
from bot.games.status import Status
from engine.rules import MIN_PLAYERS

_MOTIONS = {kind: motion for motion, kind in PROPOSALS.items()}
_FOR_THE_PERSON_NAMED = (NewsKind.READY_TO_DEAL, NewsKind.ABOUT_TO_LAPSE, NewsKind.ADMITTED)
QUIET = frozenset(
    {
        NewsKind.RETURNED,
        NewsKind.WITHDRAWN,
        NewsKind.WENT_LIVE,
        NewsKind.WENT_SLOW,
        NewsKind.LAST_ROUND,
    }
)
"""The kinds that are sent silently, and never as a mention."""
REQUESTS = frozenset(
    {
        NewsKind.ASKED_TO_JOIN,
        NewsKind.READY_TO_DEAL,
        NewsKind.ABOUT_TO_LAPSE,
        NewsKind.REMATCH,
        *_MOTIONS,
    }
)
"""The kinds whose buttons are taken away once they are no longer true."""


def audience(game: Game, news: News, actor: int | None) -> list[int]:
    """The people to tell: the one whom it names, or else everyone but them and whoever did it."""
    if news.kind in _FOR_THE_PERSON_NAMED:
        return [user_id for user_id in game.staying_ids if user_id == news.about]
    people = game.offered_ids if news.kind is NewsKind.REMATCH else game.staying_ids
    return [user_id for user_id in people if user_id not in (news.about, actor)]


def still_true(game: Game, news: News, user_id: int) -> bool:
    """Whether an item is worth sending to a person now. It may have had to wait."""
    seat, in_lobby = game.find_seat(user_id), game.status is Status.LOBBY
    if news.kind in (NewsKind.REMOVED, NewsKind.UNANSWERED, NewsKind.PRIVATE_UNANSWERED):
        return True
    if game.status.over or news.kind is NewsKind.REMATCH:
        return user_id in game.offered_ids
    if game.place.is_private and news.kind in REQUESTS:
        return False
    if seat is None:
        if news.kind is NewsKind.INVITED:
            return in_lobby
        return news.kind in (NewsKind.DECLINED, NewsKind.UNSEATED)
    if game.seats[seat].left:
        return False
    match news.kind:
        case NewsKind.INVITED:
            return False
        case NewsKind.READY_TO_DEAL:
            return in_lobby and len(game.seats) >= MIN_PLAYERS
        case NewsKind.ABOUT_TO_LAPSE:
            return in_lobby
        case NewsKind.ASKED_TO_JOIN:
            can_admit = game.is_dealt_in(seat) and not game.is_last_round
            return can_admit and game.guests.request_of(news.about) is not None
        case kind if kind in _MOTIONS:
            motion = _MOTIONS[news.kind]
            return motion in pauses.proposers(game) and seat in pauses.awaited(game, motion)
        case NewsKind.WENT_LIVE | NewsKind.WENT_SLOW:
            return bool(game.slow_pace) == (news.kind is NewsKind.WENT_LIVE)
        case NewsKind.ON_HOLIDAY | NewsKind.RETURNED:
            is_away = any(other.user_id == news.about and other.holiday for other in game.seats)
            return is_away == (news.kind is NewsKind.ON_HOLIDAY)
    return True
