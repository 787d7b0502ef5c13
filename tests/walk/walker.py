"""A seeded random walk over whatever commands, buttons, menus and forms the bot offers.

Nothing here names a feature. Commands come from what the bot registers, and controls from the
messages that it sends, with those that have been used least preferred.
"""

import random as shared_random
from collections import deque
from random import Random

import simcord
from discord import AppCommandOptionType, AppCommandType, ComponentType
from simcord.actors import _component_interaction
from simcord.components import walk_components
from simcord.results import ResponseMessage

from bot.games.setup import DAY, HOUR, MINUTE
from bot.games.status import Status
from bot.storage import backup
from tests.quick import take_shortcuts
from tests.simulation import simulate
from tests.walk.cast import Cast
from tests.walk.findings import Findings
from tests.world import World

JUMPS = (30, 3 * MINUTE, 20 * MINUTE, 2 * HOUR, 9 * HOUR, DAY, 4 * DAY, 32 * DAY)
JUMP_WEIGHTS = (8, 8, 6, 4, 3, 3, 1, 0.5)
MESSAGES_IN_SIGHT = 8
STEPS_A_RESTORE = 1000
PICKERS = {
    ComponentType.user_select.value: "user",
    ComponentType.role_select.value: "role",
    ComponentType.channel_select.value: "channel",
}


async def walk(seed, steps, folder, monkeypatch):
    """Take so many steps, with at least one restore. Returns the `Walker`."""
    shared_random.seed(seed)
    world = World(folder, monkeypatch)
    take_shortcuts(monkeypatch, world.path)
    with Findings(monkeypatch) as findings:
        async with simulate(world, monkeypatch, waited_seconds=0.01) as env:
            world.populate(env)
            with env.time_context():
                walker = Walker(world, Random(seed), findings)
                await walker.run(steps)
    return walker


class Walker:
    def __init__(self, world, random, findings):
        self.world, self.env, self.random, self.findings = world, world.env, random, findings
        self.cast, self.used = Cast(world, random), findings.used
        self.commands = dict(_leaves(self.env.backend.commands[None].values()))
        self.routes = set(world.bot.tree.buttons._actions)
        self._interactions, self._seen = [], deque(maxlen=300)
        self.env._register_dispatch_observer(self._interactions.append)

    @property
    def unused(self):
        """The commands and routes that the walk never reached."""
        return sorted((self.commands.keys() | self.routes) - self.used.keys())

    async def run(self, steps):
        weights = {
            self.use_a_command: 30,
            self.use_a_control: 42,
            self.press_an_old_button: 5,
            self.open_a_table: 4,
            self.play_on: 12,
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
                    for control in _controls(message):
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
                self._note(self._route(control), person, f"again, {control['custom_id']}")
                data = {"custom_id": control["custom_id"], "component_type": control["type"]}
                await _component_interaction(person, message, data)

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
        await self._slash(host, channel, "crazy8 start", **options | {"rounds": 1})
        for guest in guests:
            await self._slash(guest, channel, "crazy8 join")
        if self.random.random() < 0.7:
            await self._slash(host, channel, "crazy8 deal")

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

    def _offers(self, channel_ids, prefix):
        return [
            (message, control)
            for channel_id in channel_ids
            for message in list(self.env.backend.messages.get(channel_id, {}).values())[-30:]
            for control in _controls(message)
            if control["custom_id"].startswith(prefix)
        ]

    async def _follow(self, person, result):
        """Most people go on with the answer that they have just been given."""
        while self.random.random() < 0.8:
            if result.modal:
                result = await self._fill_in(person, result)
                continue
            answer = (result.followups or [result.response])[-1]
            message = answer and self.env.backend.get_message(answer.channel_id, answer.id)
            offers = {}
            for control in _controls(message) if message else ():
                offers.setdefault(self._route(control), []).append(control)
            if not offers:
                return
            control = self.random.choice(offers[self._least_used(offers)])
            result = await self._use(person, message, control)

    async def _use(self, person, message, control):
        target, custom_id = ResponseMessage(self.env, message), control["custom_id"]
        if control["type"] == ComponentType.button.value:
            self._seen += [(message, one) for one in _controls(message) if one["type"] == 2][:3]
            self._seen.append((message, control))
            self._note(self._route(control), person, custom_id)
            return await person.click(target, custom_id=custom_id)
        values = self._chosen(control, self.cast.channel(message.channel_id))
        self._note(self._route(control), person, f"{custom_id} {values}")
        return await person.select(target, values, custom_id=custom_id)

    async def _fill_in(self, person, opener):
        channel = self.cast.channel(opener._interaction.channel_id)
        values = {
            field["custom_id"]: self.cast.text(field)
            if field["type"] == ComponentType.text_input.value
            else self._chosen(field, channel)
            for field in walk_components(opener.modal["components"])
            if "custom_id" in field
        }
        self._note(self._route(opener.modal), person, f"{opener.modal['custom_id']} {values}")
        return await person.submit_modal(opener, values)

    def _chosen(self, menu, channel):
        count = self.random.randint(menu.get("min_values", 1), menu.get("max_values", 1))
        if kind := PICKERS.get(menu["type"]):
            picked = [self.cast.entity(kind, channel) for _ in range(count)]
            return list({one.id: one for one in picked}.values())
        values = [option["value"] for option in menu["options"]]
        return self.random.sample(values, min(count, len(values)))

    async def _value(self, person, channel, name, option):
        value = self.cast.value(option, channel)
        if option.get("autocomplete"):
            typed = str(value)[: self.random.choice((0, 2, 100))]
            self.findings.steps.append(f"{person.name} types {name} {option['name']}:{typed!r}")
            where = (channel,) if channel.guild else ()
            offered = await person.autocomplete(*where, name, option["name"], typed)
            if offered and self.random.random() < 0.7:
                return self.random.choice(offered)["value"]
        return value

    async def _slash(self, person, channel, command, /, **options):
        self._note(command, person, options, channel)
        return await person.slash(*((channel,) if channel.guild else ()), command, **options)

    def _reader_of(self, message):
        if message.channel_id not in self.env.backend.channels:
            return None
        readers = self.cast.readers(self.cast.channel(message.channel_id))
        readers = [one for one in readers if message.visible_to(one.id)]
        return self.cast.someone(readers) if readers else None

    def _route(self, control):
        words = control["custom_id"].split(":")[1:]
        return ":".join(words[:2]) if ":".join(words[:2]) in self.routes else words[0]

    def _least_used(self, names):
        names = list(names)
        return self.random.choices(names, [(1 + self.used[name]) ** -1.5 for name in names])[0]

    def _note(self, name, person, detail, channel=None):
        self.used[name] += 1
        where = f" in {channel.name or 'a DM'}" if channel else ""
        self.findings.steps.append(f"{person.name} uses {name.replace(' ', '/')} {detail}{where}")


def _controls(message):
    return [
        control
        for control in walk_components(message.components)
        if control.get("custom_id") and not control.get("disabled")
    ]


def _leaves(commands):
    """Each command that can be run, by its full name."""
    for root in commands:
        on_a_member = root.get("type") == AppCommandType.user.value
        facts = {
            "on_a_member": on_a_member,
            "moderators_only": bool(root.get("default_member_permissions")),
            "in_dms": not on_a_member and 1 in (root.get("contexts") or [1]),
        }
        options = root.get("options") or []
        inner = [one for one in options if one["type"] == AppCommandOptionType.subcommand.value]
        for leaf in inner or [root]:
            name = f"{root['name']} {leaf['name']}" if inner else root["name"]
            yield name, facts | {"options": leaf.get("options") or []}
