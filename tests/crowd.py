"""Players on the loopback Discord who tap whatever they are offered, as people would.

They ask for their hand only when they are mentioned, so a notice that is not sent stalls its table.
When a tap gets no answer they tap again.
"""

import asyncio
import contextlib
import time
from collections import Counter, defaultdict
from random import Random

from tests.loopback import until

ANSWER_SECONDS = 4
REMINDER = "Your time is running out"
NOT_MADE = ("earlier move", "nothing was changed", "game is over", "a lot at once")


class Table:
    """Two or more people in one channel, playing match after match."""

    prefix = "c8:move:"

    def __init__(self, crowd, number, players, options):
        self.crowd, self.options = crowd, options
        guild = crowd.loopback.add_guild()
        self.channel = guild.add_channel()
        self.users = [guild.add_member(f"player{number}x{n}") for n in range(players)]
        self.random = Random(number)
        self.moves = self.matches = 0
        self.over, self.tapped_at = False, None
        self._offer, self._done, self._news = None, (0, -1), asyncio.Event()

    def position(self, custom_id):
        """The game and step that a button is for."""
        game, step = custom_id.split(":")[2:4]
        return int(game), int(step)

    def notice(self, user, message):
        """Take in a message that one of the players, or with None the channel, was sent."""
        if user is None:
            self.over = self.over or bool(message.buttons(f"c8:rematch:{self._done[0]}"))
        elif buttons := message.buttons(self.prefix):
            at = self.position(buttons[0]["custom_id"])
            if self._offer is None or at >= self._offer[0]:
                self._offer = at, user, message, [button["custom_id"] for button in buttons]
        self._news.set()

    async def open(self):
        self.matches, self.tapped_at = self.matches + 1, None
        host, *guests = self.users[self.matches % 2 :] + self.users[: self.matches % 2]
        await self._insist(host, "start", **self.options)
        for guest in guests:
            await self._insist(guest, "join")
        await self._insist(host, "deal")
        self.over = False

    async def play(self):
        while True:
            while not (self.over or (self._offer and self._offer[0] > self._done)):
                self._news.clear()
                await self._news.wait()
            await self.think()
            await (self.open() if self.over else self._tap(*self._offer))

    async def think(self):
        await self.crowd.turn_to_tap()

    async def open_hand(self, user, message):
        """Press My hand under a mention, until the bot answers."""
        await self._press(user, message, message.buttons("c8:hand:")[0]["custom_id"])

    async def _tap(self, at, user, message, custom_ids):
        if not self.crowd.draws_by_choice:
            custom_ids = [one for one in custom_ids if "draw" not in one] or custom_ids
        custom_id = self.random.choice(custom_ids)
        self.crowd.note_tap(at, custom_id)
        self.tapped_at = time.monotonic()
        answer = await self._answer(user.click(message, custom_id=custom_id))
        if answer is None or "nothing was changed" in answer:
            return
        self._done = max(at, self._done)
        if not any(words in answer for words in NOT_MADE):
            self.moves += 1
            self.crowd.note_move(at, custom_id)

    async def _insist(self, user, command, **options):
        return await self._repeat(lambda: user.slash(self.channel, f"crazy8 {command}", **options))

    async def _press(self, user, message, custom_id):
        return await self._repeat(lambda: user.click(message, custom_id=custom_id))

    async def _repeat(self, act):
        """Do something until the bot answers it, and return that interaction."""
        while True:
            answer = await self._answer(interaction := act())
            if answer is not None and "nothing was changed" not in answer:
                return interaction

    async def _answer(self, interaction):
        if not interaction.delivered:
            await asyncio.sleep(0.1)
            return None
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(None) as patience:
                self.crowd.waiting.add(patience)
                try:
                    await interaction.answer(ANSWER_SECONDS)
                finally:
                    self.crowd.waiting.remove(patience)
        self.crowd.answer_seconds.append(interaction.seconds)
        return interaction.said


class Crowd:
    """Tables that play inside an `async with`, as fast as they can or at `rate` taps a second."""

    draws_by_choice = True
    """Without this, rounds are much shorter."""

    def __init__(self, loopback, tables, *, players=2, rate=None, table=Table, **options):
        self.loopback, self.rate = loopback, rate
        self.tables = [table(self, number, players, options) for number in range(tables)]
        self.moves = self.tournaments = 0
        self.answer_seconds = []
        self.tapped, self.acknowledged = defaultdict(set), defaultdict(list)
        self.turn_notices, self.reminders, self.seen = Counter(), Counter(), Counter()
        self.waiting = set()
        self.table_of = {user: table for table in self.tables for user in table.users}
        self._by_channel = {table.channel: table for table in self.tables}
        self._next_tap, self._tasks = 0, []
        loopback.listeners.append(self._heard)

    async def __aenter__(self):
        for first in range(0, len(self.tables), 10):
            await asyncio.gather(*(table.open() for table in self.tables[first : first + 10]))
        self._tasks += [asyncio.create_task(table.play()) for table in self.tables]
        return self

    async def __aexit__(self, *_):
        for task in self._tasks:
            task.cancel()
        for task in self._tasks:
            with contextlib.suppress(asyncio.CancelledError):
                await task

    async def turn_to_tap(self):
        if self.rate:
            now = asyncio.get_running_loop().time()
            self._next_tap = max(self._next_tap + 1 / self.rate, now)
            await asyncio.sleep(self._next_tap - now)

    def stop_waiting(self):
        """Have everyone give up on the answers that they await, as from a bot that was killed."""
        for patience in self.waiting:
            if not patience.expired():
                patience.reschedule(0)

    def note_tap(self, at, custom_id):
        self.tapped[at].add(custom_id.split(":")[-1])

    def note_move(self, at, custom_id):
        self.moves += 1
        self.acknowledged[at].append(custom_id.split(":")[-1])

    async def make_moves(self, count, seconds=60):
        """Wait until so many more moves have been acknowledged."""
        goal = self.moves + count
        await until(lambda: self.moves >= goal, seconds)

    async def every_table_moves(self, count=2, seconds=60):
        """Wait until no table has turned out to be stalled."""
        goals = [(table, table.moves + count) for table in self.tables]

        def stalled():
            return [table for table, goal in goals if table.moves < goal]

        try:
            await until(lambda: not stalled(), seconds)
        except TimeoutError:
            last_seen = [
                (table.channel.messages[-2:], [user.dm.messages[-1:] for user in table.users])
                for table in stalled()
            ]
            raise TimeoutError(f"Stalled tables: {last_seen}") from None

    def _heard(self, event, message):
        if event == "create" and message.channel.guild and message.buttons("c8:hand:"):
            for user in (self.loopback.users[user_id] for user_id in message.pinged):
                if table := self.table_of.get(user):
                    self.seen["mentions"] += 1
                    self._tasks.append(asyncio.create_task(table.open_hand(user, message)))
        user = message.viewer or message.channel.recipient
        table = self.table_of.get(user) if user else self._by_channel.get(message.channel)
        if table is None or event == "delete":
            return
        table.notice(user, message)
        rings = user and event == "create" and not (message.silent or message.ephemeral)
        if rings and (buttons := message.buttons("c8:move:")):
            counts = self.reminders if REMINDER in message.text else self.turn_notices
            counts[table.position(buttons[0]["custom_id"])] += 1
