"""`/crazy8 stats`."""

import asyncio

import discord
from discord import app_commands

from bot.commands.boundary import answered
from bot.commands.call import Call
from bot.locales import later
from bot.render.records.stats import stats_screen
from bot.storage.records.stats import of_player
from bot.tables.people import Player


@app_commands.command(description=later("See a player's record and rating in this server"))
@app_commands.describe(player=later("Whose record, if not yours"))
@answered
async def stats(call: Call, player: discord.User | None = None) -> None:
    call.services.limits.reports.spend(call.user_id)
    whose = Player(player.id, player.display_name) if player else call.player
    record = await of_player(call.dealer.database, call.guild_id, whose.id, call.user_id)
    await call.add(await asyncio.to_thread(stats_screen, call.say, whose, record))
