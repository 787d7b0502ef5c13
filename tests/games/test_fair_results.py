"""Whatever players, strangers and moderators do, only play earns a result and no loss is dodged."""

import contextlib
import random
from collections import Counter

import pytest

from bot.features.records.results.outcomes import outcome
from bot.features.records.results.ratings import Skill
from bot.features.records.results.tallies import LeaderboardKey, Tally, add_match
from bot.games import departures, holidays, hosting, joining, lobby, moves, pauses, results, timing
from bot.games.clock import Alarm
from bot.games.moment import Moment
from bot.games.people import Person, Player
from bot.games.place import Place
from bot.games.seats import Author
from bot.games.setup import DAY, HOUR, HouseRules, Pace, Setup
from bot.games.status import Ending, Status, Vote
from bot.outbox import outcomes
from bot.outbox.record import LeaseOwner, Outbox
from bot.service import pipeline
from bot.storage import rows
from engine.auto_play import AutoPlay
from engine.opponents import Level, choose
from engine.refusals import Refusal

MATCHES = 700
USERS = range(1, 7)
PEOPLE = {user: Person(user) for user in USERS}
MAKE = moves._make
OWNER = LeaseOwner("test", alone=True)


class Table:
    """One match under random commands. It keeps its own account of who moved and who left."""

    def __init__(self, seed, monkeypatch):
        self.random = rng = random.Random(seed)
        self.now, self.outbox = 1.8e9, Outbox()
        self.starters = list(USERS[: rng.choice((1, 2, 2, 3, 3))])
        self.moved, self.left, self.closer = set(), set(), None
        self.moderated, self.on_holiday = set(), set()
        self.choices = Counter()
        """Real choices by person, and by whether they made them or were absent."""
        self.replaced = set()
        """Those whose seat the computer played as its own before they had moved."""
        self.idler = 2 if rng.random() < 0.25 else None
        """A friend who never makes a move."""
        length = rng.choice([{"rounds": 1}, {"rounds": 3}, {"target": 25}, {"target": 100}])
        house = HouseRules(hand_size=rng.choice((1, 2, 3)), **length)
        setup = Setup("classic", rng.choice(list(Pace)), house, rng.choice(list(AutoPlay)))
        computers = [Level.EASY] * (len(self.starters) == 1 or rng.random() < 0.5)
        place = Place(1, 1, "", "", "en")
        self.game = lobby.open_lobby(place, Player(1, "1"), setup, computers, self.now)
        for user in self.starters[1:]:
            lobby.join(self.game, Player(user, str(user)))
        monkeypatch.setattr(lobby, "new_seed", lambda: str(seed))
        monkeypatch.setattr(moves, "_make", self.counting)
        self.dealt = {1} if computers else set()
        self.change(lambda game: lobby.deal(game, 1, self.now), 1)

    def counting(self, game, move, now, author):
        turn = game.match.round.turn
        seat = game.seats[turn]
        if seat.user_id and author is not Author.AUTO_PLAY:
            real = len(game.match.view(turn).choices) > 1
            made = len(game.authors)
            MAKE(game, move, now, author)
            assert len(game.authors) == made + 1
            self.choices[seat.user_id, author is Author.PERSON] += real
            if author is not Author.PERSON and seat.away and seat.user_id not in self.moved:
                self.replaced.add(seat.user_id)
        else:
            MAKE(game, move, now, author)

    def change(self, use_case, watcher=None):
        """Apply a use case, deliver all that it owes, and say whether it was accepted."""
        with contextlib.suppress(Refusal):
            self.apply(lambda game, _: use_case(game), watcher)
            while self.outbox.pending:
                to, message = next(iter(self.outbox.pending.items()))
                self.apply(lambda _, outbox, to=to, sent=message: outcomes.finish(outbox, to, sent))
            return True
        return False

    def apply(self, change, watcher=None):
        moment = Moment(self.now, PEOPLE, 1.5, 0, watcher)
        changed = pipeline.apply(self.game, self.outbox, change, moment, OWNER)
        self.game, self.outbox = changed.game, changed.outbox

    def has_cards(self, user):
        return any(seat.user_id == user and seat.staying for seat in self.game.dealt_seats)

    def course(self):
        """All that decides how the match goes on and how it will be judged."""
        game = self.game
        played = [entry for entry in game.log if entry != "join"]
        seats = [(seat, seat.has_moved) for seat in game.dealt_seats]
        return game.status, game.checkpoint, played, seats, game.votes, game.clock, game.setup

    def move(self, user):
        def read(view):
            return choose(view, Level.EASY, "move")

        def use_case(game):
            if moves.take_turn(game, Player(user, str(user)), read, self.now).refusal is None:
                self.moved.add(user)

        if user == self.idler:
            if user == self.game.waiting_on:
                self.wait(self.game.setup.pace.turn_seconds + 5)
            return
        self.change(use_case, user if self.has_cards(user) else None)

    def command(self, user):
        """Something that any member can type or tap."""
        rng, now, had_cards = self.random, self.now, self.has_cards(user)
        guest = rng.choice(self.game.guests.requests or [Player(rng.choice(USERS), "")]).id
        use_cases = {
            "join": lambda game: lobby.join(game, Player(user, str(user))),
            "admit": lambda game: joining.admit(game, user, guest),
            "decline": lambda game: joining.decline(game, user, guest),
            "pause": lambda game: pauses.vote(game, user, Vote.PAUSE),
            "end": lambda game: pauses.vote(game, user, Vote.END),
            "resume": lambda game: pauses.resume(game, user, now),
            "back": lambda game: pauses.come_back(game, user, now),
            "away": lambda game: holidays.begin(game, user, rng.choice((1, 7, 14)), now),
            "leave": lambda game: departures.leave(game, user, now),
            "close": lambda game: departures.free_channel(game, user, now),
            "deal": lambda game: lobby.deal(game, user, now),
            "unseat": lambda game: hosting.unseat(game, user, str(guest)),
        }
        name = rng.choice([*use_cases, "join", "admit", "end", "close", "close", "move"])
        before = self.course()
        holidaying = {seat.user_id for seat in self.game.seats if seat.holiday} - {user}
        if name == "move":
            self.move(user)
        elif self.change(use_cases[name]) and had_cards:
            if name == "leave":
                self.left.add(user)
            elif name == "close" and self.game.status.over:
                self.closer, self.on_holiday = user, holidaying
        assert had_cards or self.course() == before, f"a non-player changed the match by {name}"

    def moderate(self):
        moderator, user, now = *self.random.choices(USERS, k=2), self.now
        endings = ["end", "delete the channel", *(["call off"] * 2 if self.left else [])]
        action = self.random.choice(["remove", "remove", *endings])
        had_cards, is_playing = self.has_cards(user), self.has_cards(moderator)
        rests = {seat.user_id for seat in self.game.seats if seat.holiday}
        if action == "end":
            if self.change(lambda game: departures.end_as_moderator(game, user, now)):
                self.note_moderating(user, had_cards)
        elif action == "call off":
            self.change(lambda game: results.end(game, Ending.CALLED_OFF, now))
        elif action != "remove":
            self.change(lambda game: departures.lose_channel(game, now))
        elif self.change(lambda game: departures.remove(game, moderator, user, now)):
            self.left |= {user} if had_cards else set()
            if had_cards and user != moderator:
                self.note_moderating(moderator, is_playing)
                self.on_holiday |= rests & {user} if is_playing else set()
            assert not self.change(lambda game: lobby.join(game, Player(user, "")))

    def note_moderating(self, user, is_playing):
        if is_playing:
            self.moderated.add(user)
            self.replaced |= {user} - self.moved

    def wait(self, seconds):
        until = self.now + seconds
        while (due := rows.encode(self.game, self.outbox, 0).due_at) is not None and due <= until:
            self.now, before = max(self.now, due), (self.game, self.outbox)
            self.change(self.due_work)
            assert (self.game, self.outbox) != before, "the scheduler would spin"
        self.now = until

    def due_work(self, game):
        if game.clock.alarm is Alarm.COMPUTER and game.clock.alarm_at <= self.now:
            move = choose(game.match.view(game.match.round.turn), Level.EASY, "computer")
            moves.play_computers(game, game.match.step, [move], self.now)
        else:
            timing.ring(game, self.now)

    def play_out(self):
        rng = self.random
        while not self.game.status.over:
            dice = rng.random()
            if dice < 0.4 and self.game.waiting_on:
                self.move(self.game.waiting_on)
            elif dice < 0.85:
                self.command(rng.choice(USERS))
            elif dice < 0.99:
                self.wait(rng.choice((5, 5, 130, 600, 3 * HOUR, 3 * DAY, 10 * DAY, 45 * DAY)))
            else:
                self.moderate()
            playing = self.game.status is Status.PLAYING
            assert not playing or any(seat.present for seat in self.game.dealt_seats)

    def gains(self):
        """For each person with a record of the match, their wins and their change of rating."""
        opponents, finishers = outcome(self.game, [])
        key = LeaderboardKey(1, opponents)
        skills = {u: Skill(self.random.uniform(10, 40), self.random.uniform(2, 8)) for u in USERS}
        after = add_match(key, finishers, {(key, u): Tally(skill=skills[u]) for u in USERS})
        return {
            user: (tally.wins, tally.rating - skills[user].rating if tally.skill else 0)
            for (_, user), tally in after.items()
        }


def check(table, seen):
    game, gains = table.game, table.gains()
    seats = {
        seat.user_id: (seat, total)
        for seat, total in zip(game.dealt_seats, game.match.totals, strict=True)
    }
    best = max(
        (
            t
            for seat, t in zip(game.dealt_seats, game.match.totals, strict=True)
            if not (seat.left or seat.moderated)
        ),
        default=0,
    )
    played = (table.moved & set(table.starters)) - table.replaced | table.dealt
    raised = {user for user, (wins, rating) in gains.items() if wins or rating > 0}

    assert set(gains) <= played, "it counted for someone who never touched it, or came late"
    assert not table.on_holiday & set(gains), "another player turned a holiday into a loss"
    seen["someone came in after the computer"] += bool(table.moved & table.replaced - table.dealt)
    seen["someone never moved"] += bool(set(table.starters) - played)
    if game.ending is Ending.WALKOVER and not game.recaps:
        seen["early walkover"] += 1
        assert not raised
    if game.status is not Status.FINISHED:
        assert not raised
    for user in played:
        seat, total = seats[user]
        if not seat.present:
            seen["the computer held the leading seat"] += total == best > 0
            assert user not in raised
        mostly_absent = table.choices[user, False] > table.choices[user, True]
        if mostly_absent:
            seen["the computer made most of a leader's choices"] += total == best and seat.present
            assert user not in raised
        if user in table.moderated:
            seen["a moderator played"] += 1
            assert gains[user][0] == 0
            assert gains[user][1] < 0 or len(played) == 1
            continue
        if user in table.left and table.moderated and user not in gains:
            assert results.standings(game)[0].seat == game.find_seat(user)
            continue
        walked_off = game.ending is Ending.ABANDONED and len(table.starters) == 1
        shut = game.ending in (Ending.TARGET, Ending.ABANDONED) or user == table.closer
        spared_by_nobody = game.ending is Ending.WALKOVER and played == {user}
        if user in table.left or walked_off or (total < best and (shut or spared_by_nobody)):
            seen[f"a loss stood at {game.ending}"] += 1
            assert gains[user][0] == 0, "a loss was dodged"
        elif game.ending is Ending.TARGET and seat.present and game.match.winner is not None:
            seen["an honest result"] += 1
            won = game.seats[game.match.winner] is seat
            if won and mostly_absent:
                assert user not in gains
            elif not (total == best and mostly_absent):
                assert gains[user][0] == 1 if won else user in gains
        elif game.ending is Ending.AGREED:
            assert user not in gains
            assert len(table.starters) > 1


def test_results_are_fair_on_every_path_by_which_a_match_can_end(monkeypatch):
    seen = Counter()
    for seed in range(MATCHES):
        table = Table(seed, monkeypatch)
        try:
            table.play_out()
            check(table, seen)
        except (AssertionError, KeyError) as error:
            pytest.fail(f"seed {seed}, {table.game.ending}: {error!r}")
    endings = set(Ending) - {Ending.LAPSED, Ending.EMPTY, Ending.DECLINED}
    assert {case for case, count in seen.items() if count} == {
        "someone never moved",
        "early walkover",
        "the computer held the leading seat",
        "the computer made most of a leader's choices",
        "someone came in after the computer",
        "a moderator played",
        "an honest result",
        *(f"a loss stood at {ending}" for ending in endings),
    }
