"""Tables that play every rule set and rules of their own, and begin each match in any way."""

from contextlib import suppress

from engine.rules import RULE_SETS
from tests.crowd import Table
from tests.loopback import until

DEAL_SECONDS = 5
REMINDER_PATIENCE_SECONDS = 60
"""No reminder is due to someone who was still at the table when its time came."""
EDITOR_TAPS = 6
EDITING = ("c8:house-cards", "c8:house-effect", "c8:house-rule:", "c8:house-back")
"""The editor's controls that change what cards do and how turns go, but no size or length."""


class Regulars(Table):
    """Two to four friends. At an hourly pace they sometimes move only once they are reminded."""

    def __init__(self, crowd, number, players, options):
        super().__init__(crowd, number, 2 + number % 3, options)
        self._number, self._dealt, self._ended = number, 0, 0
        self.options = options | {"pace": ("live", "hourly", "daily")[number // 3 % 3]}
        self._mentioned, self._last_host = False, None

    def notice(self, user, message):
        super().notice(user, message)
        if user is None:
            self._ended = max(self._ended, *_games(message, "c8:rematch:"), 0)
        self._dealt = max(self._dealt, self._ended, *_games(message, self.prefix))
        self.over = self._ended >= self._dealt

    async def open(self):
        self.matches += 1
        last, way = self._dealt, self.random.choice((self._challenge, self._rematch, None, None))
        if way and last:
            name = await way(last)
            self.crowd.seen[name] += await self._is_dealt_after(last)
        elif self.random.random() < 0.3:
            self._welcome_a_newcomer()
        while self._dealt == last:
            rules = await self._open_lobby()
            self.crowd.seen[rules] += await self._is_dealt_after(last)

    async def think(self):
        at = self._offer and self._offer[0]
        if self.options["pace"] == "hourly" and not self.over and self.random.random() < 0.05:
            self._mentioned = False
            try:
                await until(lambda: self._is_prompted(at), REMINDER_PATIENCE_SECONDS)
            except TimeoutError:
                self.crowd.seen["turns with no reminder"] += 1

    async def open_hand(self, user, message):
        self._mentioned = True
        await super().open_hand(user, message)

    def _is_prompted(self, at):
        moved_on = self.over or self._offer[0] != at
        return self.crowd.reminders[at] or self._mentioned or moved_on

    async def _is_dealt_after(self, last):
        with suppress(TimeoutError):
            await until(lambda: self._dealt > last, DEAL_SECONDS)
        return self._dealt > last

    async def _open_lobby(self):
        """This also takes over a challenge or a rematch that was left unanswered."""
        names = list(RULE_SETS)
        rules = names[(self._number + self.matches) % len(names)]
        host, *guests = self.random.sample(self.users, len(self.users))
        self._last_host = host
        computers = int(self.random.random() < 0.2)
        await self._insist(host, "start", rules=rules, computers=computers, **self.options)
        if self.random.random() < 0.3 and await self._edit_rules(host):
            rules = "custom"
        for user in (*guests, host):
            await self._insist(user, "join")
        for user in (host, *guests):
            await self._insist(user, "deal")
        return f"{rules} matches"

    def _welcome_a_newcomer(self):
        """They take someone's place, and the bot has to open a DM with them."""
        guild = self.channel.guild
        self.users[0] = guild.add_member(f"newcomer{self._number}x{len(guild.members)}")
        self.crowd.table_of[self.users[0]] = self

    async def _edit_rules(self, host):
        if not (found := await self._button("c8:house:")):
            return False
        editor = (await self._press(host, *found)).message
        for _ in range(EDITOR_TAPS):
            controls = [c for c in editor.buttons() + editor.selects() if _edits(c)]
            if not controls:
                break
            control = self.random.choice(controls)
            if options := control.get("options"):
                value = self.random.choice(options)["value"]
                await self._answer(host.select(editor, value, custom_id=control["custom_id"]))
            else:
                await self._answer(host.click(editor, custom_id=control["custom_id"]))
        return bool(editor.buttons("c8:house-reset") or editor.buttons("c8:house-back"))

    async def _challenge(self, last):
        """By someone who has hosted here, since a challenge takes the terms of their last table."""
        challenger = self._last_host
        rival = self.random.choice([user for user in self.users if user is not challenger])
        await self._repeat(lambda: challenger.member_command(self.channel, "Challenge", rival))
        if found := await self._button("c8:join:"):
            await self._press(rival, *found)
        return "challenges"

    async def _rematch(self, last):
        """Each player taps Rematch under their closing DM. Anyone else's tap would open a lobby."""
        custom_id = f"c8:rematch:{last}"

        def offers_it(message):
            return any(button["custom_id"] == custom_id for button in message.buttons())

        def closings():
            shown = {user: user.dm.messages.latest(offers_it) for user in self.users}
            return {user: message for user, message in shown.items() if message}

        with suppress(TimeoutError):
            await until(lambda: len(closings()) > 1, DEAL_SECONDS)
        for user, message in closings().items():
            await self._press(user, message, custom_id)
        return "rematches"

    async def _button(self, prefix):
        """A button of the next match's in the channel, with its message, if one soon appears."""

        def is_new(message):
            return max(_games(message, prefix), default=0) > self._dealt

        with suppress(TimeoutError):
            message = await self.channel.messages.wait_for(is_new, DEAL_SECONDS)
            return message, message.buttons(prefix)[0]["custom_id"]
        return None


def _games(message, prefix):
    return [int(button["custom_id"].split(":")[2]) for button in message.buttons(prefix)]


def _edits(control):
    return control["custom_id"].startswith(EDITING)
