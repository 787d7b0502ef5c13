import pytest

from bot.features.tournaments.service import TournamentService
from bot.service import jobs
from tests.world import said, text_of


class Cup:
    """A tournament in the world's channel, and the things that its people do and see."""

    def __init__(self, world):
        self.world = world
        # simcord sits through any short timer in real time.
        world.monkeypatch.setattr(jobs, "PASSING_FAULT_SECONDS", (60, 60))

    async def open(self, entrants=0, **options):
        """Open the sign-up as the moderator, and enter the first so many people."""
        answer = await self.world.admin("tournament", **({"name": "Spring Cup"} | options))
        await self.settle()
        ((self.id,),) = self.world.sql("SELECT max(id) FROM tournaments")
        for member in self.world.people[:entrants]:
            await self.press(member, "Enter")
        await self.settle()
        return answer

    async def begin(self, entrants, **options):
        await self.open(entrants, **({"rounds": 1} | options))
        await self.press(self.world.moderator, "Begin")
        await self.settle()
        return await self.get()

    async def settle(self):
        """Let the jobs run, and the message catch up."""
        await self.world.wait(1)

    @property
    def service(self):
        return self.world.bot.services.features[TournamentService]

    async def get(self):
        return await self.service.get(self.id)

    @property
    def message(self):
        ((message_id,),) = self.world.sql(
            "SELECT posted ->> 'message_id' FROM tournaments WHERE id = ?", self.id
        )
        return next(message for message in self.world.public() if message.id == message_id)

    @property
    def text(self):
        return text_of(self.message)

    async def press(self, member, label):
        return said(await self.world.press(member, self.message, label))

    async def confirm(self, member, label, yes):
        asked = await self.world.press(member, self.message, label)
        answer = said(await self.world.press(member, asked.response, yes))
        await self.settle()
        return answer

    def told(self, member):
        """The text of all of a person's DMs."""
        return "\n".join(map(text_of, self.world.dms(member)))

    def thread(self, table):
        return next(t for t in self.world.channel.threads if t.id == table.thread_id)

    async def play_table(self, table):
        self.world.game_id, thread = table.game_id, self.thread(table)
        game = await self.world.finish(lambda: self.world.type_move(thread))
        await self.settle()
        return game

    async def play_stage(self):
        return [await self.play_table(t) for t in (await self.get()).stage_tables if t.playing]


@pytest.fixture
def cup(world):
    return Cup(world)
