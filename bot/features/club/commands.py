"""`/crazy8-admin club`."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.commands.interaction.boundary import answered
from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import InteractionContext
from bot.delivery import permissions
from bot.features.club import audience, refusals, screens
from bot.features.club.model import Club
from bot.features.club.service import ClubService
from bot.games.refusals import UnknownButton
from bot.locales import translatable
from bot.render.screen import Screen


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
    role = {}
    if champion or turn_off == "champion":
        role = _role_changes(context, champion.id if champion else None, confirmed=False)
    service = context.feature(ClubService)
    try:
        settings = await service.change(context.guild_id, monthly_seasons, changes | role)
    except refusals.RoleUnchecked as unchecked:
        if changes.keys() != {"discord_language"} or monthly_seasons is not None:
            settings = await service.change(context.guild_id, monthly_seasons, changes)
            await context.add(await _settings_screen(context, settings, check_role=False))
        await context.add(screens.role_question(context.say, unchecked.role))
    else:
        await context.add(await _settings_screen(context, settings, check_role=not champion))


async def confirm_role(context: InteractionContext, role: str) -> None:
    """Choose the champion's role, which the caller has vouched for."""
    # Only someone who was allowed to run the command has this button on a private message.
    context.require_moderators_message()
    if not role.isdecimal():
        raise UnknownButton
    changes = _role_changes(context, int(role), confirmed=True)
    changes["discord_language"] = context.table_language(None)
    settings = await context.feature(ClubService).change(context.guild_id, None, changes)
    await context.show(await _settings_screen(context, settings, check_role=False))


def _role_changes(
    context: InteractionContext, role_id: int | None, *, confirmed: bool
) -> dict[str, Any]:
    chooser_id = role_id and context.user_id
    return {"role_id": role_id, "role_chosen_by": chooser_id, "role_confirmed": confirmed}


async def _settings_screen(context: InteractionContext, club: Club, *, check_role: bool) -> Screen:
    interaction = context.interaction
    guild, moderator = interaction.guild, interaction.user
    problems = [
        _results_problem(guild.get_channel(club.results_channel_id or 0) if guild else None),
        await context.feature(ClubService).role_problem(club) if check_role else None,
    ]
    unannounced = []
    if club.results_channel_id and isinstance(moderator, discord.Member):
        unannounced = audience.unannounced(moderator, interaction.channel_id)
    return screens.club_screen(context.say, club, [p for p in problems if p], unannounced)


def _check_results_channel(context: InteractionContext, channel: discord.TextChannel) -> None:
    # The bot comes first: in a channel that is hidden from it, nobody seems able to post.
    if problem := _results_problem(channel):
        raise problem
    moderator = context.interaction.user
    if not (
        isinstance(moderator, discord.Member) and channel.permissions_for(moderator).send_messages
    ):
        raise refusals.NotYourChannel


def _results_problem(channel: discord.abc.GuildChannel | None) -> refusals.CannotPostResults | None:
    if channel is None:
        return None
    missing = permissions.missing(channel.permissions_for(channel.guild.me), channel)
    return None if permissions.can_post(missing) else refusals.CannotPostResults(missing)


BUTTONS = (ButtonRoute("champion-yes", confirm_role),)
