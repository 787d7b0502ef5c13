"""`/crazy8 daily`, its ending and its Share button."""

from discord import app_commands

from bot.commands.interaction.boundary import answered
from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import InteractionContext
from bot.commands.playing import press_hand
from bot.commands.private_hand import private_place
from bot.commands.sharing import share
from bot.features.daily import model, screens
from bot.features.daily.refusals import NothingToShare
from bot.features.daily.service import DailyService
from bot.games.game import Game
from bot.games.kinds import Kind
from bot.games.views import table_view
from bot.render.screen import Screen


@app_commands.command(description="Play today's two rounds, the same cards for everyone")
@answered
async def daily(context: InteractionContext) -> None:
    context.services.limits.reports.spend(context.user_id)
    context.keep_answer()
    await context.enrol()
    service, day = context.feature(DailyService), model.day_at(context.now)
    game_id = await service.open(private_place(context), context.player, day)
    has_begun = (await context.games.get(game_id)).seats[model.PLAYER_SEAT].has_moved
    await press_hand(context, game_id, None if has_begun else screens.introduction(context.say))


async def ending(context: InteractionContext, game: Game) -> Screen | None:
    """How a daily deal ended, for its player. None for any other game."""
    if game.kind is not Kind.DAILY:
        return None
    day, table, service = game.part_of, table_view(game), context.feature(DailyService)
    if result := await service.result(context.user_id, day, context.interaction.guild_id):
        return screens.result_screen(context.say, table, model.PLAYER_SEAT, result, context.now)
    return screens.unfinished_screen(context.say, table, day, context.now)


async def press_share(context: InteractionContext, day: int) -> None:
    """Post the caller's own result."""
    context.services.limits.reports.spend(context.user_id)
    result = await context.feature(DailyService).result(context.user_id, day, context.guild_id)
    if result is None:
        raise NothingToShare
    await share(context, lambda say: screens.shared_screen(say, result))


BUTTONS = (ButtonRoute("share:daily", press_share),)
