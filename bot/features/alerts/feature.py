"""The button that turns a table alert on or off, and its place in `/crazy8 games`."""

import discord

from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import InteractionContext
from bot.commands.interaction.feature import Feature
from bot.features.alerts import screens
from bot.features.alerts.service import AlertService
from bot.render.screen import Button


async def offer(context: InteractionContext) -> list[Button]:
    """The switch for the caller's channel."""
    if context.in_dm:
        return []
    is_on = await context.feature(AlertService).is_on(_channel_of(context), context.user_id)
    return [screens.switch(context.say, is_on=is_on)]


async def press_switch(context: InteractionContext, on: int) -> None:
    """Change the presser's own alert. The answer is a new message, so a second tap repeats it."""
    service, guild_id, channel_id = (
        context.feature(AlertService),
        context.guild_id,
        _channel_of(context),
    )
    if on:
        context.services.limits.reports.spend(context.user_id)
        context.require_bot_in_server()
        await service.turn_on(guild_id, channel_id, context.user_id)
        await context.add(screens.turned_on(context.say, channel_id))
    else:
        await service.turn_off(channel_id, context.user_id)
        await context.add(screens.turned_off(context.say, channel_id))


def _channel_of(context: InteractionContext) -> int:
    """The caller's channel, which for a public thread is the one that it is in."""
    channel = context.interaction.channel
    if isinstance(channel, discord.Thread) and not channel.is_private():
        return channel.parent_id
    return context.interaction.channel_id or 0


ALERTS = Feature(
    AlertService, buttons=(ButtonRoute("table-alert", press_switch),), server_links=(offer,)
)
