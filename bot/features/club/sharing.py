"""Share on a leaderboard, a record and a score sheet. Each is read afresh for the channel."""

from dataclasses import replace

from bot.commands.interaction.buttons import ButtonRoute, UserId
from bot.commands.interaction.context import InteractionContext
from bot.commands.sharing import share
from bot.features.records.history.commands import reader_of
from bot.features.records.history.model import EVERYONE, HistoryCursor
from bot.features.records.history.screens import sheet_id
from bot.features.records.history.sheet_screen import sheet_screen
from bot.features.records.leaderboards.button_ids import parse_board
from bot.features.records.leaderboards.commands import server_name
from bot.features.records.leaderboards.screens import shared_board
from bot.features.records.service import RecordService
from bot.features.records.stats.screens import stats_screen
from bot.games.refusals import UnknownButton
from bot.render.context import RenderContext
from bot.render.screen import Button, Screen


async def share_board(context: InteractionContext, page: int, token: str) -> None:
    """Post a page of a board."""
    context.services.limits.reports.spend(context.user_id)
    boards, board = context.feature(RecordService).leaderboards, parse_board(token).nearest()
    view = await boards.open(context.guild_id, board, page, context.player)
    await share(context, lambda say: shared_board(say, view, server_name(context)))


async def share_record(context: InteractionContext, user_id: UserId) -> None:
    """Post a person's record, without how the sharer has fared against them."""
    context.services.limits.reports.spend(context.user_id)
    service, guild_id = context.feature(RecordService).stats, context.guild_id
    stats = replace(await service.of_player(guild_id, user_id, context.player), rivalry=None)
    own = user_id == context.user_id
    if (player := context.player if own else await service.known_as(guild_id, user_id)) is None:
        raise UnknownButton
    in_server_language = RenderContext(await context.server_language())
    more = await service.other_sections(in_server_language, guild_id, user_id)
    await share(context, lambda say: stats_screen(say, player, stats, server_name(context), more))


async def share_sheet(context: InteractionContext, game_id: int, page: int) -> None:
    """Post a page of a match's score sheet."""
    context.services.limits.reports.spend(context.user_id)
    history, cursor = context.feature(RecordService).history, HistoryCursor(EVERYONE)
    match, rounds = await history.score_sheet(reader_of(context), game_id)

    def render(say: RenderContext) -> Screen:
        opening = Button(say("Score sheet"), sheet_id(match.table, page, "open", cursor))
        # Nobody else can open the sharer's private game.
        rows = [] if match.table.place.is_private else [[opening]]
        return replace(sheet_screen(say, match, rounds, page, cursor), rows=rows)

    await share(context, render)


BUTTONS = (
    ButtonRoute("share:board", share_board),
    ButtonRoute("share:record", share_record),
    ButtonRoute("share:sheet", share_sheet),
)
