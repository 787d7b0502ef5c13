"""`/crazy8-admin club`."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.commands.interaction.boundary import answered
from bot.commands.interaction.context import InteractionContext
from bot.delivery import permissions
from bot.features.club import refusals
from bot.features.club.screens import club_screen
from bot.features.club.service import ClubService
from bot.locales import translatable


@app_commands.command(description="See or set the results channel, seasons and champion")
@app_commands.describe(
    results="The channel that gets each result and podium",
    monthly_seasons="Close the season by itself each month?",
    champion="A role for the winner of the latest season or tournament",
    turn_off="A setting to turn off",
)
@app_commands.choices(
    turn_off=[
        Choice(name=translatable("Results channel"), value="results"),
        Choice(name=translatable("Champion's role"), value="champion"),
    ]
)
@answered
async def club(
    context: InteractionContext,
    results: discord.TextChannel | None = None,
    monthly_seasons: bool | None = None,
    champion: discord.Role | None = None,
    turn_off: str | None = None,
) -> None:
    context.services.limits.reports.spend(context.user_id)
    if (turn_off == "results" and results) or (turn_off == "champion" and champion):
        raise refusals.OnAndOff
    changes: dict[str, Any] = {"discord_language": context.table_language(None)}
    if results:
        _check_results_channel(context, results)
    if results or turn_off == "results":
        changes["results_channel_id"] = results and results.id
    if champion or turn_off == "champion":
        changes["role_id"] = champion and champion.id
        changes["role_chosen_by"] = champion and context.user_id
    service = context.feature(ClubService)
    settings = await service.change(context.guild_id, monthly_seasons, changes)
    guild = context.interaction.guild
    problems = [
        _results_problem(guild.get_channel(settings.results_channel_id or 0) if guild else None),
        None if champion else await service.role_problem(settings),
    ]
    await context.add(club_screen(context.say, settings, [p for p in problems if p]))


def _check_results_channel(context: InteractionContext, channel: discord.TextChannel) -> None:
    moderator = context.interaction.user
    if not (
        isinstance(moderator, discord.Member) and channel.permissions_for(moderator).send_messages
    ):
        raise refusals.NotYourChannel
    if problem := _results_problem(channel):
        raise problem


def _results_problem(channel: discord.abc.GuildChannel | None) -> refusals.CannotPostResults | None:
    if channel is None:
        return None
    missing = permissions.missing(channel.permissions_for(channel.guild.me), channel)
    return None if permissions.can_post(missing) else refusals.CannotPostResults(missing)
