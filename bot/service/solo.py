"""Solo games, of which each person has one at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from bot import clock
from bot.games import lobby, solo
from bot.games.game import Game
from bot.games.kinds import Kind
from bot.games.people import Player
from bot.games.place import Place
from bot.games.setup import Setup
from bot.service.games import GameService
from bot.storage import lookups
from engine.opponents import Level


@dataclass
class _HasOne(Exception):
    game: Game


async def begin(
    games: GameService, place: Place, player: Player, setup: Setup, levels: Sequence[Level]
) -> tuple[Game, bool]:
    """The person's solo game, and whether it has just been dealt. They must be stored already."""

    async def refuse_a_second(connection: AsyncConnection, new: Game) -> None:
        for game in await lookups.open_for_locked_person(connection, player.id):
            if game.kind is Kind.SOLO and game.id != new.id:
                raise _HasOne(game)

    new = solo.deal(place, player, setup, levels, lobby.new_seed(), clock.now())
    try:
        return (await games.add(new, also=refuse_a_second)).game, True
    except _HasOne as found:
        return found.game, False
