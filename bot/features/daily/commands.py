"""`/crazy8 daily`, its ending and its buttons."""

from dataclasses import replace

from discord import app_commands

from bot.commands.interaction.boundary import answered
from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import InteractionContext
from bot.commands.playing import press_hand
from bot.commands.private_hand import private_place
from bot.commands.sharing import share
from bot.features.daily import model, reminder_screens, screens
from bot.features.daily.refusals import NothingToShare, ReminderNeedsDms
from bot.features.daily.service import DailyService
from bot.games.game import Game
from bot.games.kinds import Kind
from bot.games.views import table_view
from bot.render.screen import Screen


@app_commands.command(description="Play today's two rounds, the same cards for everyone")
@answered
async def daily(context: InteractionContext) -> None:
    await press_daily(context)


async def press_daily(context: InteractionContext) -> None:
    """Deal today's cards, or show the caller's attempt at them."""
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
        screen = screens.result_screen(context.say, table, model.PLAYER_SEAT, result, context.now)
    else:
        screen = screens.unfinished_screen(context.say, table, day, context.now)
    is_reminded = await service.reminders.is_on(context.user_id)
    more = [reminder_screens.switch(context.say, is_on=is_reminded)]
    # Today's cards are sealed until the day is over, so the review on offer is the last deal's.
    if context.now < game.sealed_until and (
        last := await service.last_game_before(context.user_id, day)
    ):
        more += screens.last_review(context.say, table_view(last))
    return replace(screen, rows=[more, *screen.rows])


async def press_reminder(context: InteractionContext, on: int) -> None:
    """Turn the caller's reminder on or off. The answer is new, so a second tap only repeats it."""
    reminders = context.feature(DailyService).reminders
    if not on:
        await reminders.turn_off(context.user_id)
        await context.add(reminder_screens.turned_off(context.say))
        return
    context.services.limits.reports.spend(context.user_id)
    if not context.person.dm_notices or context.person.dm_refused_at:
        raise ReminderNeedsDms
    await context.enrol()
    await reminders.turn_on(context.user_id, context.now)
    await context.add(reminder_screens.turned_on(context.say, context.now))


async def press_share(context: InteractionContext, day: int) -> None:
    """Post the caller's own result."""
    context.services.limits.reports.spend(context.user_id)
    result = await context.feature(DailyService).result(context.user_id, day, context.guild_id)
    if result is None:
        raise NothingToShare
    await share(context, lambda say: screens.shared_screen(say, result))


BUTTONS = (
    ButtonRoute("share:daily", press_share),
    ButtonRoute("daily", press_daily),
    ButtonRoute("daily-reminder", press_reminder),
)
