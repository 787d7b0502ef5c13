"""Leaving a game, and what that means for those who stay."""

from dataclasses import replace

from bot.games import events, joining, lobby, offers, pauses, refusals, results
from bot.games.game import Game
from bot.games.news import News, NewsKind
from bot.games.status import Ending, Status, Vote


def leave(game: Game, user_id: int, now: float, news: NewsKind = NewsKind.LEFT) -> None:
    """Give up a seat, or a request for one. A seat that has cards passes to the computer."""
    if game.guests.request_of(user_id):
        joining.withdraw(game, user_id)
        return
    number = game.seat_of(user_id)
    game.report(news, game.seats[number])
    if not game.is_dealt_in(number):
        _vacate(game, number, now)
        return
    game.update_seat(number, left=1 + max(seat.left for seat in game.seats), holiday=None)
    game.votes = tuple(vote for vote in game.votes if vote[1] != number)
    staying = [n for n, seat in enumerate(game.dealt_seats) if seat.staying]
    if not staying:
        results.end(game, Ending.CONCEDED, now)
    elif len(staying) == 1 and _wins_by_walkover(game, staying[0]):
        results.end(game, Ending.WALKOVER, now)
    elif len(staying) == 1:
        # Nobody is left to agree with them, so their vote must not carry.
        game.votes = tuple(vote for vote in game.votes if vote[0] is not Vote.END)


def leave_undealt(game: Game, user_id: int, now: float) -> None:
    """Leave without confirming. Refuses once the person has cards, as leaving is then a loss."""
    if not game.guests.request_of(user_id) and game.is_dealt_in(game.seat_of(user_id)):
        raise refusals.AlreadyDealt
    leave(game, user_id, now)


def is_in(game: Game, user_id: int) -> bool:
    """Whether a person has a seat that they haven't left, or has asked for one."""
    return user_id in game.staying_ids or game.guests.request_of(user_id) is not None


def remove(game: Game, moderator_id: int, user_id: int, now: float) -> None:
    """Take a person out of the game for good, as a moderator."""
    if not is_in(game, user_id):
        raise refusals.NotInThisGame
    game.require_open()
    if (number := game.find_seat(user_id)) is not None and game.is_dealt_in(number):
        if user_id != moderator_id:
            if game.seats[number].holiday and moderator_id in game.staying_ids:
                raise refusals.RivalOnHoliday
            _note_moderating(game, moderator_id)
        game.update_seat(number, removed=True)
    joining.bar(game, user_id)
    game.announce(events.Reported(News(NewsKind.REMOVED, user_id, mentions=(user_id,))))
    if user_id in game.staying_ids:
        leave(game, user_id, now, NewsKind.TAKEN_OFF)


def drop(game: Game, user_id: int, now: float) -> None:
    """Take a person out of the game if they are still in it."""
    if not game.status.over and user_id in game.staying_ids:
        leave(game, user_id, now)


def forget(game: Game, user_id: int, now: float) -> None:
    """Remove a person's id and names from a game, leaving it first if it is open."""
    drop(game, user_id, now)
    joining.withdraw(game, user_id)
    if game.guests.kept_for(user_id):
        offers.decline(game, user_id, now)
    if (number := game.find_seat(user_id)) is not None:
        game.update_seat(
            number, user_id=None, wins=None, name="", username="", rating=None, holiday=None
        )
    if game.place.owner_id == user_id:
        game.place = replace(game.place, channel_id=0, owner_id=0)
    game.announce(events.PersonForgotten(user_id))


def end_as_moderator(game: Game, user_id: int, now: float) -> None:
    """End a game early, with no result for anyone but a moderator who is playing in it."""
    game.require_open()
    _note_moderating(game, user_id)
    results.end(game, Ending.MODERATOR, now)


def moderating_forfeits(game: Game, moderator_id: int) -> bool:
    """Whether a moderator would lose the match by ending it, or by removing someone with cards."""
    number = game.find_seat(moderator_id)
    return number is not None and _has_stake(game, number)


def may_close(game: Game, user_id: int) -> bool:
    """Whether a person may close the game: it is theirs, asleep, and waits for nobody else."""
    if any(seat.holiday and seat.user_id != user_id for seat in game.seats):
        return False
    plays = any(seat.user_id == user_id and seat.staying for seat in game.dealt_seats)
    return plays and game.status is Status.ASLEEP and game.traits.can_wait


def closing_is_leaving(game: Game, user_id: int) -> bool:
    """Whether closing a sleeping game counts as leaving. It does if one is alone or losing."""
    behind = results.is_behind(game, game.seat_of(user_id))
    return behind or pauses.nobody_to_agree(game, user_id)


def can_free_channel(game: Game) -> bool:
    """Whether it is asleep, an unanswered offer, or paused or left waiting by its only person."""
    if game.guests.offer:
        return True
    people = [seat for seat in game.dealt_seats if seat.staying]
    rests = len(people) == 1 and (game.status is Status.PAUSED or people[0].holiday is not None)
    return (rests or game.status is Status.ASLEEP) and game.traits.can_wait


def free_channel(game: Game, user_id: int, now: float) -> None:
    """Make room for a new game.

    If one of its players asks, a sleeping game is closed. Otherwise the game only stops holding the
    channel, and its players can go on by buttons and DMs.
    """
    game.require_open()
    if not can_free_channel(game):
        raise refusals.NotAsleep
    if not may_close(game, user_id):
        game.shares_channel = True
        return
    if closing_is_leaving(game, user_id):
        leave(game, user_id, now)
    if not game.status.over:
        results.end(game, Ending.ABANDONED, now)


def lose_channel(game: Game, now: float) -> None:
    """Close a game whose channel, or whole server, is gone."""
    if not game.status.over:
        results.end(game, Ending.CHANNEL_GONE, now)


def _note_moderating(game: Game, moderator_id: int) -> None:
    """A moderator forfeits their own match, or sits it out if they had nothing at stake yet."""
    game.moderators += (game.mark_of(moderator_id),)
    number = game.find_seat(moderator_id)
    if number is not None and game.is_dealt_in(number) and game.seats[number].staying:
        game.update_seat(number, moderated=True, sat_out=not game.seats[number].competes)


def _has_stake(game: Game, number: int) -> bool:
    return game.seats[number].competes and game.seats[number].staying


def _wins_by_walkover(game: Game, number: int) -> bool:
    """Whether the last person left wins at once.

    Someone who is losing must play on, unless a leaver had a result at stake. Otherwise a friend
    could sit down and leave just to hand them the win.
    """
    leavers = [seat for seat in game.starters if seat.left]
    losing = _has_stake(game, number) and results.is_behind(game, number)
    return any(seat.competes or not losing for seat in leavers)


def _vacate(game: Game, number: int, now: float) -> None:
    game.seats = game.seats[:number] + game.seats[number + 1 :]
    if game.checkpoint is None:
        lobby.forget_running_score(game)
    game.votes = tuple(
        (vote, seat - (seat > number)) for vote, seat in game.votes if seat != number
    )
    if game.checkpoint:
        match = game.match.copy()
        match.cancel_seat()
        game.set_match(match)
    elif not any(seat.staying for seat in game.seats):
        results.end(game, Ending.EMPTY, now)
