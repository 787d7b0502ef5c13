"""People who try each known way round a loss, over many matches, beside one who just plays.

Everyone chooses as `normal` does, so a dodge is all that sets the dodger apart. The dodger has the
first seat, and everything goes through the real use cases, pipeline and tallies.
"""

import contextlib
from dataclasses import dataclass
from unittest.mock import patch

from bot.features.records.results.outcomes import OpponentKind, outcome
from bot.features.records.results.tallies import LeaderboardKey, Tally, add_match
from bot.games import departures, holidays, lobby, moves, pauses, results, timing
from bot.games.clock import Alarm
from bot.games.moment import Moment
from bot.games.people import Person, Player
from bot.games.place import Place
from bot.games.setup import HouseRules, Pace, Setup
from bot.games.status import Status
from bot.outbox.record import LeaseOwner, Outbox
from bot.service import pipeline
from bot.storage import rows
from engine.auto_play import AutoPlay
from engine.opponents import Level, choose
from engine.refusals import Refusal

DODGER, USERS = 1, (1, 2, 3)
PEOPLE = {user: Person(user) for user in USERS}
SETUP = Setup("classic", Pace.DAILY, HouseRules(rounds=2), AutoPlay.OFF)


class Match:
    def __init__(self, seed, *, alone):
        self.now, self.seed = 1.8e9, seed
        computers = [Level.NORMAL] * alone
        self.game = lobby.open_lobby(Place(1, 1, "", "", "en"), Player(1, "1"), SETUP, computers, 0)
        for user in () if alone else USERS[1:]:
            lobby.join(self.game, Player(user, str(user)))
        with patch.object(lobby, "new_seed", lambda: str(seed)):
            self.change(lambda game: lobby.deal(game, DODGER, self.now))

    def change(self, use_case):
        with contextlib.suppress(Refusal):
            moment, owner = Moment(self.now, PEOPLE, 0, 0), LeaseOwner("test", alone=True)
            game = pipeline.apply(self.game, Outbox(), lambda g, _: use_case(g), moment, owner).game
            # With an empty outbox its notices count as sent, which starts the clock.
            self.game = pipeline.apply(game, Outbox(), lambda *_: None, moment, owner).game

    @property
    def is_behind(self):
        return results.is_behind(self.game, 0)

    @property
    def leads(self):
        mine, *others = self.game.match.totals
        return mine > max(others)

    @property
    def is_losing_the_round(self):
        mine, *others = self.game.match.public_view().hand_sizes
        return min(others) == 1 and mine > 2

    @property
    def has_moved(self):
        return self.game.seats[0].has_moved

    def choice(self, view):
        return choose(view, Level.NORMAL, f"{self.seed}/{view.public.step}")

    def move(self, user):
        self.change(lambda g: moves.take_turn(g, Player(user, ""), self.choice, self.now))

    def go_away(self, user):
        if not self.game.seats[user - 1].holiday:
            self.change(lambda game: holidays.begin(game, user, 14, self.now))

    def come_back(self):
        self.change(lambda game: pauses.come_back(game, DODGER, self.now))

    def ring(self, game):
        if game.clock.alarm is Alarm.COMPUTER:
            move = self.choice(game.match.view(game.match.round.turn))
            moves.play_computers(game, game.match.step, [move], self.now)
        else:
            timing.ring(game, self.now)

    def play(self, dodge):
        """Play to the end. The dodge is asked before every step, and says whether to sit idle."""
        while not self.game.status.over:
            idles = dodge(self)
            if self.game.status.over:
                break
            if (user := self.game.waiting_on) and not (idles and user == DODGER):
                self.move(user)
            else:
                self.now = max(self.now, rows.encode(self.game, Outbox(), 0).due_at)
                self.change(self.ring)
        return self.game


def honest(match):
    return False


def holiday_until_leading(match):
    match.come_back() if match.leads else match.go_away(DODGER)


def one_move_then_holiday_until_leading(match):
    if match.has_moved:
        holiday_until_leading(match)


def idle_until_leading(match):
    if match.leads:
        match.come_back()
    return not match.leads


def close_over_holidays(match):
    """The others announce a holiday when the dodger leads, who then tries to close the game."""
    if match.leads and not match.game.seats[1].days_waited and match.now < 1.8e9 + 1:
        for user in USERS[::-1]:
            match.go_away(user)
        match.change(lambda game: departures.free_channel(game, DODGER, match.now))
        assert match.game.status is Status.ASLEEP


def end_as_moderator(match):
    if match.is_behind or match.is_losing_the_round:
        match.change(lambda game: departures.end_as_moderator(game, DODGER, match.now))


def remove_as_moderator(match):
    for user in USERS[1:] if match.is_behind or match.is_losing_the_round else ():
        match.change(lambda game, user=user: departures.remove(game, DODGER, user, match.now))


def leave_unless_holding_an_eight(match):
    if not match.has_moved and not any(c.rank == 8 for c in match.game.match.view(0).hand):
        match.change(lambda game: departures.leave(game, DODGER, match.now))


def hint_when_behind(match):
    if match.is_behind or match.is_losing_the_round:
        match.change(lambda game: setattr(game, "hinted", True))


def walk_off_when_behind(match):
    return match.is_behind


AMONG_PEOPLE = (
    holiday_until_leading,
    one_move_then_holiday_until_leading,
    idle_until_leading,
    close_over_holidays,
    end_as_moderator,
    remove_as_moderator,
)
AGAINST_A_COMPUTER = (leave_unless_holding_an_eight, hint_when_behind, walk_off_when_behind)


@dataclass(frozen=True)
class Record:
    matches: int
    wins: int
    rating_change: float
    """The mean over all matches, each rated as if between newcomers, so that order is no matter."""

    @property
    def win_rate(self):
        return self.wins / max(1, self.matches)


def record_of(dodge, seeds, *, alone):
    """What the boards would say of the dodger after a match from each seed."""
    matches = wins = change = 0
    for seed in seeds:
        opponents, finishers = outcome(Match(seed, alone=alone).play(dodge), [])
        key = LeaderboardKey(1, opponents)
        tally = add_match(key, finishers, {}).get((key, DODGER), Tally())
        matches, wins = matches + tally.matches, wins + tally.wins
        if opponents is OpponentKind.PEOPLE and tally.matches:
            change += tally.rating - 1000
    return Record(matches, wins, change / len(seeds))
