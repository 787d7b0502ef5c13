"""Two people at a table on the loopback Discord."""

from tests.loopback import until


class Table:
    def __init__(self, loopback, shard=0, *, by_dm=False):
        guild = loopback.add_guild(shard=shard)
        self.channel = guild.add_channel()
        self.alice, self.bob = guild.add_member("alice"), guild.add_member("bob")
        self.step, self.by_dm = 0, by_dm

    async def deal(self):
        await self.alice.slash(self.channel, "crazy8 start", target=25, auto_play="off").answer()
        await self.bob.slash(self.channel, "crazy8 join").answer()
        await self.alice.slash(self.channel, "crazy8 deal").answer()
        return self

    @property
    def over(self):
        return self.channel.messages.latest(lambda message: message.buttons("c8:rematch:"))

    def offer(self):
        """The person, the hand and the ids of the buttons for the next move, if sent."""
        for person in (self.alice, self.bob):
            shown = person.dm.messages if self.by_dm else person.inbox
            if message := shown.latest(self._buttons):
                return person, message, self._buttons(message)
        return None

    async def move(self):
        """Click for the next move, unless the match ends first, and return the answer."""
        await until(lambda: self.offer() or self.over)
        if self.over:
            return None
        person, message, buttons = self.offer()
        answer = await person.click(message, custom_id=buttons[0]).answer()
        self.step += 1
        return answer

    async def finish(self):
        while await self.move():
            pass

    def _buttons(self, message):
        ids = [button["custom_id"] for button in message.buttons("c8:move:")]
        offered = [id_ for id_ in ids if int(id_.split(":")[3]) == self.step]
        # Playing before drawing keeps a match short.
        return sorted(offered, key=lambda id_: id_.endswith(("draw", "pass")))
