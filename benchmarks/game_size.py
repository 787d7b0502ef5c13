"""The room that a finished daily deal takes in SQLite: `python -m benchmarks.game_size`.

The deals are played through the service, twenty at a time, since rows that grow and shrink among
others leave gaps. The figure is the growth of the whole file, with its indexes.
"""

import asyncio
import tempfile
import time
from pathlib import Path

from sqlalchemy import insert

from bot.features.daily import model
from bot.features.daily.schema import attempts
from bot.games import moves
from bot.games.game import Game
from bot.games.people import Player
from bot.games.place import Place
from bot.service.core import Core
from engine.opponents import Level, choose
from tests.releases.record import open_core

AT_ONCE, DAYS = 20, 30
MOVES_PER_COMMIT = 10
SNOWFLAKE = 1_456_074_443_980_800_001


def play_some(game: Game) -> None:
    """Make a few moves, for either side."""
    for _ in range(MOVES_PER_COMMIT):
        if not game.status.over:
            view = game.match.view(game.match.round.turn)
            moves.play(game, choose(view, Level.NORMAL, "size"), time.time())


async def play_days(core: Core, user_id: int) -> None:
    """Play one person's deals."""
    place = Place(SNOWFLAKE, SNOWFLAKE + 1, "Card Club", "games", "en", owner_id=user_id)
    today, player = model.day_at(time.time()), Player(user_id, "Alice", "alice_99")
    for day in range(today, today + DAYS):
        dealt = model.deal(place, player, day, f"{hash((day, day)) ** 2:032x}", time.time())
        game = (await core.games.add(dealt)).game
        async with core.database.write() as connection:
            await connection.execute(
                insert(attempts).values(user_id=user_id, day=day, game_id=game.id)
            )
        while not game.status.over:
            game = (await core.games.change(game.id, play_some)).game


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path, sizes = Path(folder, "crazy8.db"), []
        for people in (0, AT_ONCE):
            async with open_core(path) as core:
                await asyncio.gather(*(play_days(core, SNOWFLAKE + 7**n) for n in range(people)))
            sizes.append((await asyncio.to_thread(path.stat)).st_size)
    print(f"{(sizes[1] - sizes[0]) / (AT_ONCE * DAYS):.0f} bytes for each finished daily deal")


if __name__ == "__main__":
    asyncio.run(main())
