"""Whatever people, Discord and the host do, a game never stalls and nobody is misinformed."""

import contextlib
import itertools
from collections import Counter
from dataclasses import replace
from random import Random
from types import SimpleNamespace as Row

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from bot.games import departures, events, holidays, joining, lobby, moves, pauses, presence, timing
from bot.games.clock import Alarm
from bot.games.moment import Moment
from bot.games.news import NewsKind
from bot.games.people import Person, Player
from bot.games.place import Place
from bot.games.seats import Author
from bot.games.setup import DAY, HOUR, HouseRules, Pace, Setup
from bot.games.status import Status, Vote
from bot.outbox import claims, corrections, outcomes
from bot.outbox.record import CHANNEL, LeaseOwner, MessageKind, Outbox
from bot.outbox.restoring import after_restore
from bot.outbox.routing import outdated, worth_a_ping
from bot.service import pipeline
from bot.storage import rows
from engine.auto_play import AutoPlay
from engine.moves import DRAW
from engine.opponents import Level, choose
from engine.refusals import Refusal
from engine.rules import RULE_SETS
from tests.random_setups import random_setup

USERS = st.integers(1, 5)


def facts(game, user):
    """What a hand tells its reader: whether it is their turn, and how the game stands."""
    if game.status.over or user not in game.staying_ids:
        return False, "over"
    away = game.seats[game.find_seat(user)].away
    holidays = [seat.holiday for seat in game.seats if seat.holiday]
    return game.waiting_on == user, (game.status, game.votes, holidays, away)


class Table(RuleBasedStateMachine):
    @initialize(
        rules=st.none() | st.sampled_from(list(RULE_SETS)),
        pace=st.sampled_from(Pace),
        auto_play=st.sampled_from(AutoPlay),
        people=st.integers(1, 4),
        seed=st.integers(0, 999),
        rounds=st.sampled_from([None, None, 1, 3]),
    )
    def deal(self, rules, pace, auto_play, people, seed, rounds):
        self.now, self.downtime, self.failing, self.blocked = 1.8e9, 0.0, False, False
        self.people = {user: Person(user) for user in range(1, 6)}
        self.told, self.looked = None, None
        self.at_table, self.ids = frozenset(), itertools.count(1)
        # Each person's newest hand by DM as (id, facts), the DMs that a token edits, and requests.
        self.hands, self.tokens, self.requests = {}, {}, {}
        self.owner, self.sending = LeaseOwner("first", alone=True), True
        place = Place(1, 1, "", "", "en")
        if rules:
            setup = Setup(rules, house=HouseRules(rounds=rounds))
        else:
            setup = random_setup(Random(seed), people + 1, rounds=rounds)
        setup = replace(setup, pace=pace, auto_play=auto_play)
        game = lobby.open_lobby(place, Player(1, "a"), setup, [Level.EASY], self.now)
        self.game, self.outbox = game, Outbox()
        for user in range(2, people + 1):
            lobby.join(game, Player(user, "b"))
        real_seed, lobby.new_seed = lobby.new_seed, lambda: str(seed)
        self.change(lambda game: lobby.deal(game, 1, self.now))
        lobby.new_seed = real_seed

    def change(self, use_case, watcher=None, tapped=None):
        self.apply(lambda game, outbox: use_case(game), watcher, tapped)

    def apply(self, change, watcher=None, tapped=None):
        with contextlib.suppress(Refusal):
            moment = Moment(
                self.now,
                self.people,
                1.5,
                self.downtime,
                watcher,
                watcher,
                self.at_table,
                table_edit_seconds=2,
                tapped_dm=tapped,
            )
            changed = pipeline.apply(self.game, self.outbox, change, moment, self.owner)
            self.check_new_moves(changed.game)
            self.check_new_messages(changed.game, changed.outbox)
            self.game, self.outbox = changed.game, changed.outbox
            if watcher and watcher == self.game.waiting_on:
                self.looked = (watcher, self.game.clock.turn)
            self.at_table -= {e.user_id for e in changed.events if isinstance(e, events.LookedAway)}
            if watcher:
                self.tokens[watcher] = tapped
            if self.sending:
                self.edit_open_hands()
        if self.sending:
            self.deliver()

    def edit_open_hands(self):
        for user, (message_id, _) in self.hands.items():
            sent = self.outbox.find_sent(message_id)
            if self.tokens.get(user) == message_id and (sent is None or sent.open_in):
                self.hands[user] = message_id, facts(self.game, user)

    def check_new_moves(self, game):
        before = self.game
        made = game.authors[len(before.authors) :]
        missed = any(
            b.timeouts > a.timeouts for a, b in zip(before.seats, game.seats, strict=False)
        )
        if missed and len(before.seats) == len(game.seats):
            assert made[0] == Author.TIMEOUT, "a turn that auto-play made counted as missed"
            turn = (before.waiting_on, before.clock.turn)
            assert turn in (self.told, self.looked), "someone timed out without having been told"
        if made.endswith(Author.AUTO_PLAY) and game.match.over:
            assert game.seen_round == game.match.checkpoint.round_number, "nobody saw the end"

    def check_new_messages(self, game, outbox):
        for seat in game.seats:
            message = outbox.pending.get(seat.user_id)
            if message and not message.corrects and seat.holiday and self.now < seat.holiday.until:
                assert message.number <= self.outbox.last_number, "a DM to someone on holiday"

    def deliver(self):
        leased = [(to, message) for to, message in self.outbox.pending.items() if message.owner]
        if not leased:
            return
        to, message = leased[0]
        if self.failing:
            self.apply(lambda game, outbox: outcomes.retry(game, outbox, to, message, self.now))
            return
        if message.corrects:
            self.correct(to, message)
            return
        if to == CHANNEL and not message.news:
            pings = tuple(user for user in message.mentions if worth_a_ping(self.game, user))
            state = outcomes.ChannelState(1, (), unposted=pings if self.blocked else ())
            if self.game.waiting_on in pings and not self.blocked:
                self.told = (self.game.waiting_on, self.game.clock.turn)
            self.apply(lambda game, outbox: outcomes.finish_table(outbox, message, state, self.now))
            return
        # The hand of someone at the table comes silently, and so tells them nothing.
        if self.game.waiting_on == to and self.game.clock.told and not message.news:
            self.told = (self.game.waiting_on, self.game.clock.turn)
        message_id = next(self.ids)
        if message.news:
            says = claims.of_news(self.game, message.news, to)
            if message.news.kind is NewsKind.ASKED_TO_JOIN and says != claims.FINAL:
                self.requests[message_id] = message.news.about
        elif outdated(self.game, to, message.kind):
            self.apply(lambda game, outbox: outcomes.finish(outbox, to, message))
            return
        else:
            says, self.hands[to] = claims.of_hand(self.game, to), (message_id, facts(self.game, to))
        self.apply(lambda _, outbox: outcomes.finish_sent(outbox, to, message, message_id, says))

    def correct(self, to, message):
        game, sent, says = self.game, self.outbox.find_sent(message.corrects), claims.FINAL
        if sent and sent.news:
            if (says := claims.of_news(game, sent.news, to)) == claims.FINAL:
                self.requests.pop(sent.id, None)
        elif sent:
            on_turn, standing = facts(game, to)
            says = claims.of_hand(game, to, brief=not on_turn)
            self.hands[to] = sent.id, (on_turn or None, standing)

        def done(game, outbox):
            outcomes.finish(outbox, to, message)
            corrections.edited(outbox, message.corrects, says)

        self.apply(done)

    @property
    def stored(self):
        return rows.encode(self.game, self.outbox, 0)

    @rule(count=st.integers(1, 6), in_dm=st.booleans())
    def move(self, count, in_dm=False):
        for _ in range(count):
            if user := self.game.waiting_on:
                move = choose(moves.hand_of(self.game, user), Level.EASY, "move")
                self.try_move(user, move, self.newest_dm(user) if in_dm else None)

    def newest_dm(self, user):
        return self.hands.get(user, [None])[0]

    @rule(user=USERS)
    def try_to_draw(self, user):
        self.try_move(user, DRAW)

    def try_move(self, user, move, tapped=None):
        player, now = Player(user, "a"), self.now
        self.change(lambda game: moves.take_turn(game, player, lambda _: move, now), user, tapped)

    @rule(user=USERS, motion=st.sampled_from(Vote))
    def vote(self, user, motion):
        self.change(lambda game: pauses.vote(game, user, motion))

    @rule(user=USERS, in_dm=st.booleans())
    def open_hand(self, user, in_dm):
        self.at_table |= {user}
        tapped = self.newest_dm(user) if in_dm else None
        self.change(lambda game: game.seat_in_match(user), user, tapped)

    @rule(user=USERS)
    def token_fails(self, user):
        def lose(game, outbox):
            presence.look_away(game, user)
            corrections.hand_closed(outbox, user)

        self.at_table -= {user}
        self.tokens.pop(user, None)
        self.apply(lose)

    @rule()
    def restore(self):
        self.apply(lambda game, outbox: after_restore(game, outbox, self.now))

    @rule(user=USERS)
    def token_expires_unnoticed(self, user):
        self.at_table -= {user}

    @rule(after_a_move=st.booleans(), in_dm=st.booleans())
    def crash_and_restart(self, after_a_move, in_dm):
        self.sending = False
        self.move(int(after_a_move), in_dm)
        self.at_table, self.tokens, self.sending = frozenset(), {}, True
        self.owner = replace(self.owner, name=f"{self.owner.name}+")
        self.change(lambda game: presence.look_away(game, game.waiting_on))
        assert self.game.clock.notice_at is None

    @rule(blocked=st.booleans())
    def change_permissions(self, blocked):
        self.blocked = blocked

    @rule(seconds=st.sampled_from([-HOUR, 30 * DAY]))
    def system_clock_jumps(self, seconds):
        self.change(lambda game: None)
        before, was = self.game, self.now
        self.now, self.downtime = self.now + seconds, self.downtime + seconds
        self.change(lambda game: None)
        same_turn = before.deadline and before.clock.turn == self.game.clock.turn
        if same_turn and not self.people[before.waiting_on].quiet:
            assert self.game.deadline - self.now == pytest.approx(before.deadline - was)

    @rule(user=USERS)
    def resume(self, user):
        self.change(lambda game: pauses.resume(game, user, self.now), user)

    @rule(user=USERS)
    def join(self, user):
        self.change(lambda game: lobby.join(game, Player(user, "c")))

    @rule(user=USERS)
    def admit(self, user):
        for guest in self.game.guests.requests[:1]:
            self.change(lambda game, guest=guest: joining.admit(game, user, guest.id))

    @rule(user=USERS, days=st.sampled_from([1, 5, 14]))
    def go_on_holiday(self, user, days):
        self.change(lambda game: holidays.begin(game, user, days, self.now))

    @rule(user=st.integers(1, 12))
    def leave(self, user):
        self.change(lambda game: departures.leave(game, user, self.now))

    @rule(user=USERS, dm=st.booleans(), forced=st.booleans(), quiet=st.none() | st.integers(0, 23))
    def change_settings(self, user, dm, forced, quiet):
        self.people[user] = replace(
            self.people[user],
            dm_notices=dm,
            play_forced=forced,
            quiet_start_minute=quiet and quiet * 60,
            quiet_end_minute=quiet and (quiet + 12) % 24 * 60,
            time_zone="America/New_York",
        )

    @rule(
        seconds=st.sampled_from([5, 130, HOUR, 19 * HOUR, 4 * DAY, 15 * DAY]), failing=st.booleans()
    )
    def wait(self, seconds, failing):
        self.failing = failing and seconds < HOUR
        if seconds >= HOUR:
            self.at_table, self.blocked = frozenset(), False
        self.serve_until(self.now + seconds)

    @precondition(lambda self: self.game.setup.pace is Pace.LIVE)
    @rule(how=st.sampled_from(["every send fails", "no DMs and no posting"]))
    def nobody_can_be_told_for_a_whole_turn(self, how):
        self.failing, self.blocked = how == "every send fails", True
        if not self.failing:
            self.people = {user: replace(p, dm_notices=False) for user, p in self.people.items()}
        self.move(2)
        self.serve_until(self.now + 2 * Pace.LIVE.turn_seconds)

    def serve_until(self, until):
        while (due := self.stored.due_at) is not None and due <= until:
            self.now = max(self.now, due)
            before = self.stored.texts
            self.change(self.due_work)
            assert self.stored.texts != before, "the scheduler would spin"
        self.now = until

    def due_work(self, game):
        if game.clock.alarm is Alarm.COMPUTER and game.clock.alarm_at <= self.now:
            move = choose(game.match.view(game.match.round.turn), Level.NORMAL, "computer")
            moves.play_computers(game, game.match.step, [move], self.now)
        else:
            timing.ring(game, self.now)

    @rule(seconds=st.sampled_from([60, 2 * DAY]))
    def outage(self, seconds):
        game, self.now, self.downtime = self.game, self.now + seconds, self.downtime + seconds
        self.change(lambda game: game.deadline and timing.ring(game, self.now))
        assert [seat.timeouts for seat in self.game.seats] == [s.timeouts for s in game.seats]

    @invariant()
    def someone_is_notified_and_timed_or_the_game_knowingly_rests(self):
        game = self.game
        if game.status.over:
            assert game.clock.alarm is None
            return
        assert self.stored.due_at is not None
        if game.status is Status.PAUSED:
            assert game.clock.alarm is Alarm.UNPAUSE
        elif game.status is Status.ASLEEP:
            back_at = holidays.next_change(game)
            assert game.clock.alarm is (Alarm.HOLIDAY_ENDS if back_at else Alarm.ABANDON)
            assert not any(seat.present for seat in game.dealt_seats)
        elif (seat := game.seats[game.match.round.turn]).present and seat.holiday:
            assert game.clock.alarm is Alarm.HOLIDAY_ENDS
            assert game.clock.alarm_at == seat.holiday.waits_until <= self.now + 14 * DAY
        elif seat.present:
            assert game.waiting_on == seat.user_id
            assert (game.clock.stopped_at or self.now) <= game.clock.alarm_at <= game.deadline
            channel = self.outbox.pending.get(CHANNEL)
            pending = (
                *self.outbox.owed,
                *self.outbox.pending,
                *self.outbox.mentions,
                *(channel.mentions if channel else ()),
            )
            told = self.told == (seat.user_id, game.clock.turn) or seat.user_id in pending
            assert told or self.now <= game.clock.notice_at <= self.now + 180
            assert self.outbox.owed.get(seat.user_id) is not MessageKind.AWAY
        else:
            assert game.clock.alarm is Alarm.COMPUTER
            assert game.clock.alarm_at <= self.now + 1.5

    @invariant()
    def no_hand_or_request_says_what_is_no_longer_so(self):
        for user, (_, (on_turn, standing)) in self.hands.items():
            if user not in self.outbox.pending:
                really_on_turn, real_standing = facts(self.game, user)
                assert standing == real_standing
                assert on_turn in (None, really_on_turn)
        if not self.outbox.pending:
            assert all(map(self.game.guests.request_of, self.requests.values()))

    @invariant()
    def the_stored_form_reads_back_with_every_card(self):
        state, outbox = self.stored.texts
        row = Row(id=0, format=rows.FORMAT, status="", version=0, state=state, outbox=outbox)
        again = rows.decode(row).game
        assert (again, rows.decode(row).outbox) == (self.game, self.outbox)
        table = again.match.round
        assert table.hands == self.game.match.round.hands
        cards = Counter(table.stock + table.discards + [c for hand in table.hands for c in hand])
        assert cards == Counter(table.rules.pack(len(table.hands)))


TestTable = Table.TestCase
TestTable.settings = settings(
    max_examples=150, stateful_step_count=40, derandomize=True, deadline=None, database=None
)


def test_a_jump_of_the_system_clock_drops_no_mention_that_is_waiting():
    table = Table()
    table.deal("classic", Pace.LIVE, AutoPlay.OFF, people=2, seed=1, rounds=None)
    table.serve_until(table.now + 2)
    table.nobody_can_be_told_for_a_whole_turn("no DMs and no posting")
    assert table.outbox.mentions == (table.game.waiting_on,)
    table.system_clock_jumps(30 * DAY)
    table.serve_until(table.now + HOUR)
    assert table.outbox.mentions == (table.game.waiting_on,)
    assert Author.TIMEOUT not in table.game.authors
