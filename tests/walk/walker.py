"""A seeded random walk over whatever commands, buttons, menus and forms the bot offers.

Commands come from what the bot registers, and controls from the messages that it sends, with those
that have been used least preferred. So a new feature is covered without a word here.
"""

import random as shared_random
from random import Random

import simcord

from bot.commands.interaction.buttons import GAME_PARAMETERS, UserId
from bot.games.setup import DAY, HOUR, MINUTE
from bot.games.status import Status
from bot.storage import backup
from tests.quick import take_shortcuts
from tests.simulation import simulate
from tests.walk.acting import Acting, controls_of
from tests.walk.findings import Findings
from tests.world import World

JUMPS = (30, 3 * MINUTE, 20 * MINUTE, 2 * HOUR, 9 * HOUR, DAY, 4 * DAY, 32 * DAY)
JUMP_WEIGHTS = (8, 8, 6, 4, 3, 3, 1, 0.5)
MESSAGES_IN_SIGHT = 8
STEPS_A_RESTORE = 1000
SETTLE_SECONDS = 120
"""The real time allowed for a step. In one jump of the clock, computers may play many matches."""
NUMBERS = {int, UserId}


async def walk(seed, steps, folder, monkeypatch, then=None):
    """Take so many steps, with at least one restore, and `then(world)`. Returns the `Walker`."""
    shared_random.seed(seed)
    world = World(folder, monkeypatch)
    take_shortcuts(monkeypatch, world.path)
    with Findings(monkeypatch) as findings:
        async with simulate(world, monkeypatch, waited_seconds=0.01) as env:
            env.settle_timeout = SETTLE_SECONDS
            world.populate(env)
            with env.time_context():
                walker = Walker(world, Random(seed), findings)
                await walker.run(steps)
                if then:
                    await then(world)
    return walker


class Walker(Acting):
    """Each public coroutine but `run` is a kind of step."""

    async def run(self, steps):
        weights = {
            self.use_a_command: 30,
            self.use_a_control: 42,
            self.press_an_old_button: 5,
            self.press_a_rare_button: 3,
            self.open_a_table: 4,
            self.hold_a_tournament: 0.8,
            self.play_on: 14,
            self.jump: 5,
            self.delete_something: 1,
            self.restart: 0.7,
        }
        cycle = min(steps, STEPS_A_RESTORE)
        planned = {cycle // 2: self.back_up, cycle * 2 // 3: self.restore}
        await self.env.settle()
        for step in range(steps):
            (chosen,) = self.random.choices(list(weights), list(weights.values()))
            await self._take(planned.get(step % cycle, chosen))

    async def _take(self, action):
        mark, errors = self.world.mark(), self.env.error_cursor
        try:
            await action()
            await self.world.wait(self.random.uniform(1, 5))
        except simcord.SetupError as error:
            # Discord's client wouldn't have let this person do that.
            self.findings.refusals[f"client: {str(error)[:40]}"] += 1
        self.findings.check_answers(self._interactions)
        self.findings.check_requests(self.env.http_requests[mark:])
        self._interactions.clear()
        for error in self.env.errors[errors:]:
            self.findings.add(f"Uncaught: {error!r}"[:200])

    async def use_a_command(self):
        name = self._least_used(self.commands)
        command, cast = self.commands[name], self.cast
        channel = self.random.choice([self.world.channel, *cast.server_channels()])
        people = cast.readers(channel)
        if command["moderators_only"]:
            people = [one for one in people if one.id in cast.moderators] or people
        person = cast.someone(people)
        if command["in_dms"] and self.random.random() < 0.15:
            person, channel = person.user, person.user.dm_channel
        if command["on_a_member"]:
            target = cast.entity("user", channel)
            self._note(name, person, f"on {target.name}", channel)
            return await self._follow(person, await person.context_menu(channel, name, target))
        chance = self.random.choice((0, 0.1, 0.3, 0.7))
        options = {
            option["name"]: await self._value(person, channel, name, option)
            for option in command["options"]
            if option.get("required") or self.random.random() < chance
        }
        return await self._follow(person, await self._slash(person, channel, name, **options))

    async def use_a_control(self):
        offers = {}
        for channel_id, messages in self.env.backend.messages.items():
            if channel_id in self.env.backend.channels:
                for message in list(messages.values())[-MESSAGES_IN_SIGHT:]:
                    for control in controls_of(message):
                        offers.setdefault(self._route(control), []).append((message, control))
        if offers:
            offered = sorted(offers[self._least_used(offers)], key=lambda offer: -offer[0].id)
            message, control = offered[int(len(offered) * self.random.random() ** 3)]
            if person := self._reader_of(message):
                await self._follow(person, await self._use(person, message, control))

    async def press_an_old_button(self):
        """Press a button a second time, or from a screen that is out of date."""
        if self._seen:
            message, control = self.random.choice([self._seen[-1], self.random.choice(self._seen)])
            exists = message.id in self.env.backend.messages.get(message.channel_id, ())
            if exists and (person := self._reader_of(message)):
                await self._press_unseen(person, message, control["custom_id"])

    async def press_a_rare_button(self):
        """Some are seldom on offer. Any whose id holds only numbers can be made up."""
        numeric = [name for name, types in self.routes.items() if {*types.values()} <= NUMBERS]
        name = self._least_used(numeric)
        shown = self.env.backend.messages.get(self.world.channel.id, {})
        recent = self.world.sql("SELECT id FROM games ORDER BY id DESC LIMIT 5")
        numbers = [
            self.random.choice([number for (number,) in recent] or [1])
            if parameter in GAME_PARAMETERS
            else self.random.choice(list(self.cast.users) if kind is UserId else (0, 1, 1, 2))
            for parameter, kind in self.routes[name].items()
        ]
        for message in list(shown.values())[-1:]:
            custom_id = ":".join(map(str, ("c8", name, *numbers)))
            await self._press_unseen(self._reader_of(message), message, custom_id)

    async def open_a_table(self):
        """Chance alone would seldom get a match dealt, or a short one."""
        channel = self.random.choice(self.cast.server_channels())
        players = [one for one in self.cast.readers(channel) if one.id in self.cast.players]
        host, *guests = self.random.sample(players, min(len(players), self.random.randint(2, 4)))
        options = {
            option["name"]: self.cast.value(option, channel)
            for option in self.commands["crazy8 start"]["options"]
            if option.get("choices") and self.random.random() < 0.3
        }
        rounds = self.random.choice((1, 1, 2))
        await self._slash(host, channel, "crazy8 start", **options | {"rounds": rounds})
        for guest in guests:
            await self._slash(guest, channel, "crazy8 join")
        if self.random.random() < 0.7:
            await self._slash(host, channel, "crazy8 deal")
        if self.random.random() < 0.3:
            await self._slash(self.cast.someone(self.cast.readers(channel)), channel, "crazy8 join")

    async def hold_a_tournament(self):
        """Chance alone would seldom get enough people to enter one."""
        channel, organiser = self.world.channel, self.world.moderator
        options = {"name": "Cup", "stages": self.random.randint(1, 2), "rounds": 1}
        if self.random.random() < 0.5:
            options["starts"] = "in 2 hours"
        await self._slash(organiser, channel, "crazy8-admin tournament", **options)
        await self.world.wait(2)
        for message, begin in self._offers([channel.id], "c8:begin:")[-1:]:
            enter = begin | {"custom_id": begin["custom_id"].replace("begin", "enter")}
            for person in self.random.sample(self.world.people, self.random.randint(3, 6)):
                await self._use(person, message, enter)
            await self._follow(organiser, await self._use(organiser, message, begin))

    async def play_on(self):
        """Make some moves in one game, as whoever is on turn."""
        playing = self.world.sql("SELECT id FROM games WHERE status = ?", Status.PLAYING.value)
        for (game_id,) in self.random.sample(playing, min(len(playing), 1)):
            for _ in range(self.random.choice((1, 4, 12, 40))):
                if not await self._move(await self.world.bot.core.games.get(game_id)):
                    break

    async def jump(self):
        (seconds,) = self.random.choices(JUMPS, JUMP_WEIGHTS)
        self.findings.steps.append(f"The clock jumps {seconds} s")
        # simcord gives each advance only so much real time.
        for _ in range(days := max(1, seconds // DAY)):
            await self.world.wait(seconds / days)

    async def delete_something(self):
        """As a moderator might: a thread, or a channel's newest message."""
        channel, backend = self.random.choice(self.cast.server_channels()), self.env.backend
        self.findings.steps.append(f"Someone deletes from {channel.name}")
        if channel.is_thread and self.random.random() < 0.5:
            backend.delete_channel(channel.id)
        elif shown := backend.messages.get(channel.id):
            backend.delete_message(channel.id, max(shown))

    async def restart(self):
        seconds = self.random.choice((0, MINUTE, 9 * HOUR))
        self.findings.steps.append(f"The bot is down for {seconds} s")
        self.used["a restart"] += 1
        await self.world.restart(seconds)

    async def back_up(self):
        self._backup = self.world.path.with_name(f"step-{len(self.findings.steps)}.backup")
        backup.back_up(self.world.path, self._backup)

    async def restore(self):
        self.findings.steps.append("The backup is restored")
        self.used["a restore"] += 1
        await self.world.bot.close()
        backup.restore(self._backup, self.world.path)
        await self.world.restart(MINUTE)

    async def _move(self, game):
        if game.status is not Status.PLAYING or not game.waiting_on:
            return False
        user = self.cast.users[game.waiting_on]
        prefix = f"c8:move:{game.id}:{game.match.step}:"
        channels = [user.dm_channel.id, game.place.channel_id]
        if not (offers := self._offers(channels, prefix)):
            if game.place.channel_id not in self.env.backend.channels:
                return False
            channel = self.cast.channel(game.place.channel_id)
            for person in self.cast.readers(channel):
                if person.id == user.id:
                    await self._slash(person, channel, "crazy8 hand")
            offers = self._offers(channels, prefix)
        # Drawing at random would make rounds last for ever.
        offers = [offer for offer in offers if "draw" not in offer[1]["custom_id"]] or offers
        for message, control in self.random.sample(offers, min(len(offers), 1)):
            await self._use(self._reader_of(message), message, control)
        return bool(offers)
