"""Who is at the table, and the turns that are played for those who are not."""

from dataclasses import replace

from bot.games import events, moves
from bot.games.game import Game
from bot.games.moment import Moment
from bot.games.setup import MINUTE
from bot.games.status import Status
from engine.auto_play import AutoPlay, auto_move
from engine.moves import Move

GRACE_SECONDS = 20
"""The grace: how long someone at the table has to move before they count as having left it."""
SOLO_GRACE_SECONDS = 3 * MINUTE
MOST_UNSEEN_ROUNDS = moves.KEPT_RECAPS - 1
"""Auto-play stops once nobody has looked for this many rounds, so one hand can recap them all."""


def watching(game: Game, moment: Moment) -> set[int]:
    """The people at the table. The one on turn stops counting once their grace has run out."""
    found, clock = set(moment.at_table), game.clock
    if clock.waiting_on and clock.waiting_on != moment.watcher:
        if clock.notice_at is not None and moment.now < clock.notice_at:
            found.add(clock.waiting_on)
        elif clock.turn == moves.turn_key(game):
            found.discard(clock.waiting_on)
            if clock.notice_at is not None:
                game.announce(events.LookedAway(clock.waiting_on))
    return found | {moment.watcher} if moment.watcher else found


def grace_seconds(game: Game) -> float:
    """The grace in this game. It is longer when no other person is kept waiting."""
    alone = sum(seat.present for seat in game.seats) == 1
    # The notice that follows must leave them time to answer it.
    return min(SOLO_GRACE_SECONDS if alone else GRACE_SECONDS, game.setup.pace.turn_seconds / 2)


def look_away(game: Game, user_id: int | None) -> None:
    """End a person's grace at once, because their open hand can't be updated."""
    if game.waiting_on == user_id and game.clock.notice_at is not None:
        game.clock = replace(game.clock, notice_at=0)


def auto_play(game: Game, moment: Moment, at_table: set[int]) -> None:
    """Make every move that the table's rule, or the player's own setting, covers."""
    _note_seen(game, moment)
    while game.status is Status.PLAYING and (move := _next_auto_move(game, moment, at_table)):
        moves.play_automatically(game, move, moment.now)
    _note_seen(game, moment)


def _note_seen(game: Game, moment: Moment) -> None:
    if moment.watcher:
        game.seen_round = game.match.checkpoint.round_number


def _next_auto_move(game: Game, moment: Moment, at_table: set[int]) -> Move | None:
    match = game.match
    seat = game.seats[match.round.turn]
    if not (seat.user_id and seat.present):
        return None
    rule = AutoPlay.OFF if seat.user_id in at_table else game.setup.auto_play
    if rule is AutoPlay.OFF and moment.people[seat.user_id].play_forced:
        rule = AutoPlay.FORCED
    if seat.user_id not in at_table and moment.people[seat.user_id].play_obvious:
        rule = AutoPlay.OBVIOUS
    unseen_rounds = match.checkpoint.round_number - game.seen_round
    if rule is AutoPlay.OFF or unseen_rounds > MOST_UNSEEN_ROUNDS:
        return None
    move = auto_move(match.view(match.round.turn), rule)
    if move and unseen_rounds:
        # Someone must see the last round before auto-play may end the match.
        trial = match.copy()
        trial.apply(trial.round.turn, move)
        return None if trial.over else move
    return move
