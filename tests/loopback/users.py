"""People, and what they do in a Discord client."""

from .channels import Channel
from .commands import command_data, member_command_data
from .interactions import AUTOCOMPLETE, COMMAND, COMPONENT, FORM, Interaction
from .messages import Messages
from .waiting import PATIENCE_SECONDS


class User:
    """A person; each action is sent at once and returns an Interaction that may be awaited.

    `inbox` holds their DMs and ephemeral messages. Set `dms_open` and `locale` freely.
    """

    def __init__(self, world, name, locale):
        self.world, self.id, self.name, self.locale = world, world.new_id(), name, locale
        self.dms_open = True
        self.guilds = set()
        self.inbox = Messages(world.messages_kept)
        self.dm = Channel(world, f"@{name}", recipient=self)

    def __repr__(self):
        return f"<User {self.name}>"

    def slash(self, channel, command, /, **options):
        """Run a registered command such as "crazy8 play", in a channel or in `self.dm`."""
        return Interaction(self, channel, COMMAND, command_data(channel, command, options))

    def member_command(self, channel, name, target):
        """Choose a command, such as "Challenge", from another member's menu."""
        return Interaction(self, channel, COMMAND, member_command_data(channel, name, target))

    def submit(self, opener, *texts):
        """Fill in the text fields of the form that answered an interaction, in order."""
        rows = [_filled(*pair) for pair in zip(opener.form["components"], texts, strict=True)]
        data = {"custom_id": opener.form["custom_id"], "components": rows}
        return Interaction(self, opener.channel, FORM, data, opener.message)

    def autocomplete(self, channel, command, /, **options):
        """Type into the last of the options given; the answer is the interaction's `choices`."""
        data = command_data(channel, command, options, typing=True)
        return Interaction(self, channel, AUTOCOMPLETE, data)

    def click(self, message, label=None, *, custom_id=None):
        """Click a button by label, or by custom_id even if it has been edited away."""
        if custom_id is None:
            ids = {button.get("label"): button["custom_id"] for button in message.buttons()}
            if label not in ids:
                raise LookupError(f"No button {label!r} on {message}")
            custom_id = ids[label]
        data = {"component_type": 2, "custom_id": custom_id}
        return Interaction(self, message.channel, COMPONENT, data, message)

    def select(self, message, *values, custom_id=None):
        """Choose values in the select that offers them, or in the one with this custom_id."""
        if custom_id is None:
            for select in message.selects():
                if {option["value"] for option in select["options"]}.issuperset(values):
                    return self.select(message, *values, custom_id=select["custom_id"])
            raise LookupError(f"No select offers {values} on {message}")
        data = {"component_type": 3, "custom_id": custom_id, "values": values}
        return Interaction(self, message.channel, COMPONENT, data, message)

    def pick(self, message, *people, custom_id):
        """Choose people in a member picker."""
        users = {str(person.id): person.payload() for person in people}
        data = {"component_type": 5, "custom_id": custom_id, "values": list(users)}
        data["resolved"] = {"users": users}
        return Interaction(self, message.channel, COMPONENT, data, message)

    async def prompt(self, prefix="", seconds=PATIENCE_SECONDS):
        """Wait for a private message with buttons whose custom_id starts with `prefix`.

        Once a click on a message is acknowledged, it is passed over until its next edit.
        """
        return await self.inbox.wait_for(
            lambda message: message.answered_edit != message.edits and message.buttons(prefix),
            seconds,
        )

    def payload(self):
        """The user as Discord sends it."""
        return {
            "id": str(self.id),
            "username": self.name,
            "global_name": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self is self.world.bot,
        }


def _filled(row, text):
    """A form's field as Discord sends it back: under its label, or in its row."""
    field = row.get("component") or row["components"][0]
    answer = {"type": field["type"], "custom_id": field["custom_id"], "value": text}
    held = {"component": answer} if "component" in row else {"components": [answer]}
    return {"type": row["type"], **held}
