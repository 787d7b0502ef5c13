"""`/crazy8-admin season`."""

from discord import app_commands

from bot.commands.interaction.boundary import answered
from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import InteractionContext
from bot.delivery.payload import to_send
from bot.features.records.seasons.screens import season_announcement, season_question
from bot.features.records.service import RecordService
from bot.render.context import RenderContext
from bot.render.screen import Screen


@app_commands.command(description="Close the season, announce its winner and start the next")
@answered
async def season(context: InteractionContext) -> None:
    context.services.limits.reports.spend(context.user_id)
    standings = await context.feature(RecordService).seasons.running(context.guild_id)
    await context.add(season_question(context.say, standings))


async def press_season(context: InteractionContext, number: int) -> None:
    """Close a season, having confirmed it."""
    # A server may let any role use the command, so permissions can't be checked here. Only
    # someone who was allowed to run it has this button on a private message.
    context.require_moderators_message()
    say, defaults = context.say, await context.preferences.server_defaults(context.guild_id)
    standings = await context.feature(RecordService).seasons.close(
        context.guild_id, number, shown_in=context.interaction.channel_id
    )
    if standings is None:
        await context.show(Screen(say("Season {number} is already closed.", number=number)))
        return
    await context.show(Screen(say("Season {number} is closed.", number=number)))
    news = season_announcement(RenderContext(context.table_language(defaults.language)), standings)
    await context.interaction.followup.send(**to_send(news), ephemeral=False)


BUTTONS = (ButtonRoute("season", press_season),)
