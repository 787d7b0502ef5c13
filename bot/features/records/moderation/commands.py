"""`/crazy8-admin leaderboard`."""

import discord
from discord import app_commands

from bot.commands.interaction.boundary import answered
from bot.commands.interaction.buttons import ButtonRoute, UserId
from bot.commands.interaction.context import InteractionContext
from bot.features.records.moderation.screens import removal_text, removed_screen, restoration_text
from bot.features.records.service import RecordService


@app_commands.command(
    name="leaderboard", description="Take someone off this server's boards, or put them back"
)
@app_commands.describe(remove="Who to take off", restore="Who to put back")
@answered
async def moderate(
    context: InteractionContext,
    remove: discord.User | None = None,
    restore: discord.User | None = None,
) -> None:
    say, leaderboards, news = context.say, context.feature(RecordService).leaderboards, []
    if remove:
        done = await leaderboards.remove(context.guild_id, remove.id)
        news.append(removal_text(say, remove.id, done=done))
    if restore:
        done = await leaderboards.restore(context.guild_id, restore.id)
        news.append(restoration_text(say, restore.id, done=done))
    await context.add(removed_screen(say, news, await leaderboards.removed(context.guild_id)))


async def press_restore(context: InteractionContext, user_id: UserId) -> None:
    """Put back the person chosen in the menu."""
    context.require_moderators_message()
    say, leaderboards = context.say, context.feature(RecordService).leaderboards
    done = await leaderboards.restore(context.guild_id, user_id)
    news = [restoration_text(say, user_id, done=done)]
    await context.show(removed_screen(say, news, await leaderboards.removed(context.guild_id)))


BUTTONS = (ButtonRoute("relist", press_restore),)
