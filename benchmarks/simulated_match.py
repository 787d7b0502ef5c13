"""One match on a simulated clock, through the bot's own use cases, pipeline and outbox."""

import bisect
import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from unittest.mock import patch

from bot.delivery.notices import rings
from bot.games import lobby, moves, timing
from bot.games.clock import Alarm
from bot.games.game import Game
from bot.games.moment import Moment
from bot.games.people import Person, Player
from bot.games.place import Place
from bot.games.setup import DAY, HOUR, Pace, Setup
from bot.outbox import outcomes
from bot.outbox.record import CHANNEL, LeaseOwner, MessageKind, Outbox
from bot.service import pipeline
from bot.service.intervals import REAL_INTERVALS
from engine.opponents import Level, choose

LOOKS_A_DAY = 4
WAKING_SECONDS = 15 * HOUR
SECONDS_A_MOVE = 5
COMPUTER_SECONDS = 1.5
OWNER = LeaseOwner("benchmark", alone=True)


@dataclass
class Habit:
    """When one person looks at their phone: at random, through their waking hours."""

    rng: random.Random
    wakes_at: float
    looks: list[float] = field(default_factory=list)

    def next_look(self, after: float) -> float:
        """Their first look after this time."""
        while not self.looks or self.looks[-1] <= after:
            morning = self.wakes_at + (len(self.looks) // LOOKS_A_DAY - 1) * DAY
            day = (morning + self.rng.uniform(0, WAKING_SECONDS) for _ in range(LOOKS_A_DAY))
            self.looks += sorted(day)
        return self.looks[bisect.bisect(self.looks, after)]


class SimulatedMatch:
    """Everyone chooses as the `normal` computer does, and looks away once the turn is another's.

    `hours` is how far ahead each one's clock is. At a live table everyone is always looking.
    """

    def __init__(self, setup: Setup, hours: tuple[int, ...], seed: str) -> None:
        rng, users = random.Random(seed), range(1, len(hours) + 1)
        self.seed, self.people = seed, {user: Person(user) for user in users}
        self.habits = {
            u: Habit(rng, -hours[u - 1] * HOUR % DAY) for u in users if setup.pace is not Pace.LIVE
        }
        self.now = self.began_at = DAY + rng.uniform(0, WAKING_SECONDS)
        self.acted_at: dict[int, float] = {}
        self.notices: Counter[bool] = Counter()
        """The DMs that rang for someone not at the table, by whether they had reason to."""
        self.game = lobby.open_lobby(Place(1, 1, "", "", "en"), Player(1, ""), setup, [], self.now)
        self.outbox = Outbox()
        for user in users[1:]:
            lobby.join(self.game, Player(user, ""))
        with patch.object(lobby, "new_seed", lambda: seed):
            self._change(lambda game: lobby.deal(game, 1, self.now), 1)

    @property
    def seconds(self) -> float:
        """How long the match has taken."""
        return self.now - self.began_at

    def play(self) -> None:
        """Play to the end."""
        while not self.game.status.over:
            user, clock = self.game.waiting_on, self.game.clock
            due_at = clock.notice_at or clock.alarm_at
            if user and (at := self._moves_at(user)) < due_at:
                self.now = at
                self._move(user)
            else:
                self.now = max(self.now, due_at)
                self._change(self._due_work)

    def _moves_at(self, user: int) -> float:
        looking = not self.habits or self.acted_at.get(user) == self.now
        return (self.now if looking else self.habits[user].next_look(self.now)) + SECONDS_A_MOVE

    def _move(self, user: int) -> None:
        key, player = f"{self.seed}/{self.game.match.step}", Player(user, "")
        self._change(
            lambda g: moves.take_turn(g, player, lambda v: choose(v, Level.NORMAL, key), self.now),
            user,
        )

    def _due_work(self, game: Game) -> None:
        if game.clock.alarm is Alarm.COMPUTER:
            move = choose(game.match.view(game.match.round.turn), Level.NORMAL, self.seed)
            moves.play_computers(game, game.match.step, [move], self.now)
        else:
            timing.ring(game, self.now)

    def _at_table(self) -> frozenset[int]:
        if not self.habits:
            return frozenset(self.people)
        since = self.now - REAL_INTERVALS.at_table_seconds
        return frozenset(user for user, at in self.acted_at.items() if at > since)

    def _change(self, use_case: Callable[[Game], object], actor: int | None = None) -> None:
        if actor:
            self.acted_at[actor] = self.now
        self._apply(lambda game, _: use_case(game), actor)
        while self.outbox.pending:
            self._apply(self._deliver)

    def _apply(self, change: outcomes.Outcome, actor: int | None = None) -> None:
        here = self._at_table()
        moment = Moment(self.now, self.people, COMPUTER_SECONDS, 0, actor, actor, here)
        changed = pipeline.apply(self.game, self.outbox, change, moment, OWNER)
        self.game, self.outbox = changed.game, changed.outbox

    def _deliver(self, game: Game, outbox: Outbox) -> None:
        for to, message in list(outbox.pending.items()):
            if to == CHANNEL:
                outcomes.finish_table(outbox, message, outcomes.ChannelState(1, ()), self.now)
                continue
            if to not in self._at_table() and rings(game, outbox, to, at_table=False):
                starts = message.kind is MessageKind.DEAL and not game.recaps
                choice = game.waiting_on == to and len(moves.hand_of(game, to).choices) > 1
                self.notices[starts or choice or message.kind is MessageKind.END] += 1
            outcomes.finish(outbox, to, message)
