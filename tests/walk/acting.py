"""Using one command, control or form as a person would, and noting that it was used."""

from collections import deque

from discord import AppCommandOptionType, AppCommandType, ComponentType
from simcord.actors import _component_interaction
from simcord.components import walk_components
from simcord.results import ResponseMessage

from tests.walk.cast import Cast
from tests.walk.findings import NOT_SHOWN

PICKERS = {
    ComponentType.user_select.value: "user",
    ComponentType.role_select.value: "role",
    ComponentType.channel_select.value: "channel",
}


class Acting:
    """`commands` and `routes` are all that the bot has."""

    def __init__(self, world, random, findings):
        self.world, self.env, self.random, self.findings = world, world.env, random, findings
        self.cast, self.used = Cast(world, random), findings.used
        self.commands = dict(_leaves(self.env.backend.commands[None].values()))
        self.routes = {name: types for name, (_, types) in world.bot.tree.buttons._actions.items()}
        self._interactions, self._seen = [], deque(maxlen=300)
        self.env._register_dispatch_observer(self._interactions.append)

    @property
    def unused(self):
        """The commands and routes that the walk never reached."""
        return sorted((self.commands.keys() | self.routes.keys()) - self.used.keys())

    def _offers(self, channel_ids, prefix):
        return [
            (message, control)
            for channel_id in channel_ids
            for message in list(self.env.backend.messages.get(channel_id, {}).values())[-30:]
            for control in controls_of(message)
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
            for control in controls_of(message) if message else ():
                offers.setdefault(self._route(control), []).append(control)
            if not offers:
                return
            control = self.random.choice(offers[self._least_used(offers)])
            result = await self._use(person, message, control)

    async def _use(self, person, message, control):
        target, custom_id = ResponseMessage(self.env, message), control["custom_id"]
        if control["type"] == ComponentType.button.value:
            self._seen += [(message, one) for one in controls_of(message) if one["type"] == 2][:3]
            self._seen.append((message, control))
            self._note(self._route(control), person, custom_id)
            return await person.click(target, custom_id=custom_id)
        values = self._chosen(control, self.cast.channel(message.channel_id))
        self._note(self._route(control), person, f"{custom_id} {values}")
        return await person.select(target, values, custom_id=custom_id)

    async def _press_unseen(self, person, message, custom_id):
        """simcord's own click refuses a button that the message doesn't hold now."""
        data = {"custom_id": custom_id, "component_type": ComponentType.button.value}
        self._note(self._route(data), person, f"{custom_id}, {NOT_SHOWN}")
        await self._follow(person, await _component_interaction(person, message, data))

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


def controls_of(message):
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
