"""`/crazy8 history`."""

import asyncio

import discord
from discord import app_commands

from bot.commands.interaction.boundary import answered
from bot.commands.interaction.buttons import ButtonRoute, UserId
from bot.commands.interaction.context import InteractionContext
from bot.features.records.history.model import EVERYONE, HistoryCursor, Reader
from bot.features.records.history.screens import history_screen
from bot.features.records.history.sheet_screen import sheet_screen
from bot.features.records.history.transcript import round_text, transcript_screen
from bot.features.records.leaderboards.commands import Number, server_name
from bot.features.records.service import RecordService
from bot.games import naming


@app_commands.command(description="Look back at matches, with score sheets and transcripts")
@app_commands.describe(
    player="Whose matches, if not yours",
    everyone="List all of this server's matches?",
    match="The number of a match to open",
    transcript="Get a transcript of that match, or of the latest?",
    page="The page to open",
)
@answered
async def history(
    context: InteractionContext,
    player: discord.User | None = None,
    everyone: bool = False,
    match: Number | None = None,
    transcript: bool = False,
    page: Number = 1,
) -> None:
    whose = player.id if player else EVERYONE if everyone else context.user_id
    if transcript and not match:
        match = await context.feature(RecordService).history.latest_id(reader_of(context), whose)
    if not match:
        name = naming.player(player.id, player.display_name, player.name).name if player else ""
        await _show_list(context, HistoryCursor(whose, page - 1), name)
    elif transcript:
        await press_transcript(context, match)
    else:
        await _show_sheet(context, match, page - 1, HistoryCursor(whose))


async def press_history(
    context: InteractionContext, whose: UserId, page: int, _button: str
) -> None:
    """Show a page of someone's matches, or of everyone's."""
    await _show_list(context, HistoryCursor(whose, page))


async def press_sheet(
    context: InteractionContext,
    game_id: int,
    page: int,
    _button: str,
    whose: UserId,
    list_page: int,
) -> None:
    """Show a page of a score sheet, remembering the list that it was opened from."""
    await _show_sheet(context, game_id, page, HistoryCursor(whose, list_page))


async def press_transcript(context: InteractionContext, game_id: int) -> None:
    """Send a match as a text file."""
    context.services.limits.reports.spend(context.user_id)
    say, service = context.say, context.feature(RecordService).history
    transcript, rounds = await service.transcript(reader_of(context), game_id), []
    for played in transcript.rounds:
        rounds.append(round_text(say, transcript, played))
        # This lets other tables move between the rounds of a long match.
        await asyncio.sleep(0)
    await context.add(transcript_screen(say, transcript, rounds))


def reader_of(context: InteractionContext) -> Reader:
    """The caller, as a reader of matches."""
    return Reader(context.user_id, context.interaction.guild_id)


async def _show_list(context: InteractionContext, cursor: HistoryCursor, name: str = "") -> None:
    context.services.limits.reports.spend(context.user_id)
    say, reader, service = context.say, reader_of(context), context.feature(RecordService).history
    page = await service.page(reader, cursor)
    more = await service.other_buttons(say, reader.guild_id, cursor.user_id)
    await context.show(history_screen(say, page, reader, server_name(context), more, name))


async def _show_sheet(
    context: InteractionContext, game_id: int, page: int, cursor: HistoryCursor
) -> None:
    context.services.limits.reports.spend(context.user_id)
    service = context.feature(RecordService).history
    match, rounds = await service.score_sheet(reader_of(context), game_id)
    screen = await asyncio.to_thread(
        sheet_screen,
        context.say,
        match,
        rounds,
        page,
        cursor,
        context.user_id,
        can_share=not context.in_dm,
    )
    await context.show(screen)


BUTTONS = (
    ButtonRoute("history", press_history),
    ButtonRoute("sheet", press_sheet),
    ButtonRoute("transcript", press_transcript),
)
