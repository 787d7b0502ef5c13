"""How long data is kept, what a game holds about one person, and how that is taken out of it."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import cache
from typing import Any

from bot.features.records.history.score_sheet import transcript_of
from bot.games import departures, results
from bot.games.game import Game
from bot.games.seats import Author
from engine.moves import Move
from engine.views import SeatView

KEPT_DAYS = 30
"""How long a server's data outlives the removal of the bot."""


def leave_unnamed(game: Game, user_id: int, now: float) -> None:
    """Leave a game without a name, so that no message about the departure can give it.

    If that ends the match, the person's id stays, so that it is rated against their real rating.
    It stays in a private game too, by which that is found and deleted.
    """
    if (number := game.find_seat(user_id)) is not None:
        game.update_seat(number, name="", username="")
    was_over = game.status.over
    departures.drop(game, user_id, now)
    has_just_ended = game.status.over and not was_over
    if game.find_seat(user_id) is None or not (has_just_ended or game.place.is_private):
        departures.forget(game, user_id, now)


def own_part(game: Game, user_id: int) -> dict[str, Any]:
    """What a game holds about a person. Other players appear only as seat numbers."""
    part: dict[str, Any] = {
        **_where(game),
        "status": game.status,
        "rule_set": game.setup.rule_set,
        "setup": asdict(game.setup),
        "ending": game.ending,
        "hinted": game.hinted,
        "opened_at": game.opened_at,
        "ended_at": game.ended_at or None,
        "totals": results.totals(game),
    }
    if (number := game.find_seat(user_id)) is None:
        return part
    seat = game.seats[number]
    part |= {"seat": number, **asdict(seat)}
    # A leaver's cards are the computer's now, and as secret from them as from anyone.
    if seat.staying and game.is_dealt_in(number) and not game.status.over:
        part["view"] = _view(game.match_seen_by(number).view(number))
    return part


def own_request(game: Game, user_id: int) -> dict[str, Any] | None:
    """A person's request to join a game, or a seat offered to them, that has yet to be answered."""
    player = game.guests.request_of(user_id) or game.guests.kept_for(user_id)
    return _where(game) | {"name": player.name, "username": player.username} if player else None


def own_rounds(game: Game, user_id: int, logs: Sequence[Sequence[str]]) -> Iterator[dict[str, Any]]:
    """Each round's moves and scores, and once the match is over the hand the person was dealt."""
    seat = game.find_seat(user_id)
    for played in transcript_of(game, logs).rounds:
        dealt = next((hand for number, hand in enumerate(played.dealt) if number == seat), None)
        yield {
            "round": played.number,
            "dealer": played.dealer,
            "starter": str(played.starter),
            "dealt": dealt and [str(card) for card in dealt],
            "moves": [
                _move(step.seat, step.move, game.authors[step.number] if step.seat == seat else "")
                for step in played.steps
            ],
            "points": played.result and played.result.points,
            "totals": played.totals,
        }


def _where(game: Game) -> dict[str, Any]:
    return {
        "game_id": game.id,
        "guild_id": game.place.guild_id,
        "channel_id": game.place.channel_id,
        "guild_name": game.place.guild_name,
        "channel_name": game.place.channel_name,
    }


@cache
def _move(seat: int, move: Move, author: str = "") -> dict[str, Any]:
    """Equal moves share one object, as a long record has hundreds of thousands of them."""
    made_by = {"made_by": Author(author).name.lower()} if author else {}
    return {"seat": seat, "move": str(move), **made_by}


def _view(view: SeatView) -> dict[str, Any]:
    return {
        "round": view.public.round_number,
        "turn": view.public.turn,
        "hand": [str(card) for card in view.hand],
        "top_card": str(view.public.top),
        "suit": view.public.suit.letter,
        "hand_sizes": view.public.hand_sizes,
        "stock_size": view.public.stock_size,
        "moves": [_move(step.seat, step.move) for step in view.public.history],
    }
