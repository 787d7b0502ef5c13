"""Deleting a person's or a server's data, in steps small enough for moves to go on between them."""

import asyncio
import logging
from contextlib import suppress

from bot import clock
from bot.dealer import Dealer
from bot.storage import lookups
from bot.storage.records import deletion, personal
from bot.tables import departures
from bot.tables.records.privacy import KEPT_DAYS
from bot.tables.refusals import GameUnreadable, NoSuchGame
from bot.tables.setup import DAY

log = logging.getLogger(__name__)

STEPS_PER_HEARTBEAT = 100


async def erase_person(dealer: Dealer, user_id: int) -> None:
    """Take a person out of their games, then out of everything stored. It is safe to run again."""
    database = dealer.database
    # Leaving comes first, so that a match which it ends is rated against their real rating.
    for game in await lookups.open_for_person(database, user_id):
        with suppress(GameUnreadable, NoSuchGame):
            await dealer.change(game.id, lambda game: departures.drop(game, user_id, clock.now()))
    ids = await personal.game_ids(database, user_id)
    for at in range(0, len(ids), personal.GAMES_AT_ONCE):
        batch = ids[at : at + personal.GAMES_AT_ONCE]
        await asyncio.gather(*(_forget(dealer, game_id, user_id) for game_id in batch))
    await deletion.delete_person(database, user_id)
    dealer.people.evict(user_id)
    await _empty_log(dealer)


async def purge_removed_servers(dealer: Dealer) -> None:
    """Delete the data of servers that removed the bot 30 days ago. Runs at each heartbeat."""
    removed_before, purged = clock.now() - KEPT_DAYS * DAY, False
    for _ in range(STEPS_PER_HEARTBEAT):
        guild_id = await deletion.expired_server(dealer.database, removed_before)
        if guild_id is None:
            break
        for game_id in await deletion.shrink_server(dealer.database, guild_id, removed_before):
            dealer.games.evict(game_id)
        purged = True
    if purged:
        await _empty_log(dealer)


async def _forget(dealer: Dealer, game_id: int, user_id: int) -> None:
    try:
        with suppress(NoSuchGame):
            await dealer.change(game_id, lambda game: departures.forget(game, user_id, clock.now()))
    except GameUnreadable:
        await deletion.blank_game(dealer.database, game_id, user_id)


async def _empty_log(dealer: Dealer) -> None:
    if not await deletion.empty_log(dealer.database):
        log.warning(
            "Something is reading the database, so its write-ahead log keeps copies of deleted "
            "data until the next deletion or shutdown."
        )
