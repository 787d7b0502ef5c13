"""Checking that the end of every match was told: to its players, its channel and the results."""

import asyncio
import re
from collections import Counter

from bot.features.records.results.outcomes import OpponentKind, outcome
from bot.games.status import Status
from tests.faults.audit import read_games

PATIENCE_SECONDS = 60


class Endings:
    """Gives each server a results channel, and audits the servers' finished matches."""

    def __init__(self, crowd):
        self.crowd, self.results, self.due = crowd, {}, set()

    async def watch(self, channel):
        guild = channel.guild
        results = self.results[guild.id] = guild.add_channel("results")
        moderator = guild.add_member("moderator", manage_guild=True)
        await moderator.slash(channel, "crazy8-admin club", results=results).answer()

    async def wait_until_told(self, url):
        """Give the bot time to tell of every match that has ended by now.

        A tap in flight or auto-play can end another while the bot stops, and what is owed for that
        one rightly waits for the next start.
        """
        for _ in range(PATIENCE_SECONDS):
            ended = await _finished(url)
            self.due = {game.id for game in ended}
            if not any(self._count(ended).values()):
                break
            await asyncio.sleep(1)

    async def audit(self, url):
        """Count every broken promise, by kind."""
        return self._count(await _finished(url))

    def _count(self, ended):
        channels, people = self.crowd.loopback.channels, {u.id: u for u in self.crowd.table_of}
        finished = [game for game in ended if game.id in self.due]
        late = {game.id for game in ended} - self.due
        lines = Counter(
            int(number)
            for channel in self.results.values()
            for message in channel.messages
            for number in re.findall(r"Match #(\d+)", message.text)
        )
        counted = {g.id for g in finished if outcome(g, ())[0] is OpponentKind.PEOPLE}
        return {
            "players not told of the end": sum(
                not _closings(people[user_id].dm, game)
                for game in finished
                for user_id in game.staying_ids
            ),
            "closing messages missing or doubled": sum(
                _closings(channels[game.place.channel_id], game) != 1 for game in finished
            ),
            "result lines missing or doubled": sum(
                lines[number] > 1 if number in late else lines[number] != (number in counted)
                for number in counted | lines.keys()
            ),
        }


async def _finished(url):
    stored, _, _ = await read_games(url)
    return [game for game in stored if game.status is Status.FINISHED]


def _closings(channel, game):
    """How many of a channel's messages offer the game's review, as its ending does."""
    targets = (button["custom_id"] for m in channel.messages for button in m.buttons("c8:review:"))
    return sum(target.split(":")[2] == str(game.id) for target in targets)
