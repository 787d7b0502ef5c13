"""`/crazy8 stats`."""

import asyncio
from dataclasses import replace

import discord
from discord import app_commands

from bot.commands.interaction.boundary import answered
from bot.commands.interaction.context import InteractionContext
from bot.features.records.leaderboards.commands import server_name
from bot.features.records.rivalries.commands import rivalries
from bot.features.records.service import RecordService
from bot.features.records.stats.screens import stats_screen
from bot.games import naming
from bot.render.screen import in_rows


@app_commands.command(description="See a player's record and rating in this server")
@app_commands.describe(player="Whose record, if not yours")
@answered
async def stats(context: InteractionContext, player: discord.User | None = None) -> None:
    context.services.limits.reports.spend(context.user_id)
    say, guild_id = context.say, context.interaction.guild_id
    whose = naming.player(player.id, player.display_name, player.name) if player else context.player
    service = context.feature(RecordService).stats
    found = await service.of_player(guild_id, whose.id, context.player)
    more = await service.other_sections(say, guild_id, whose.id, own=whose.id == context.user_id)
    rivals, rematches = await rivalries(context)
    more += [rivals] if rivals else []
    screen = await asyncio.to_thread(
        stats_screen, say, whose, found, server_name(context), more, can_share=not context.in_dm
    )
    await context.add(replace(screen, rows=[*screen.rows, *in_rows(rematches)]))
