"""`/crazy8 leaderboard`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.commands.interaction.boundary import answered
from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import InteractionContext
from bot.features.records.leaderboards import controls, screens
from bot.features.records.leaderboards.button_ids import parse_board
from bot.features.records.leaderboards.model import Board, Measure, Scope
from bot.features.records.results.tallies import ANY_RULES, Period
from bot.features.records.service import RecordService

Number = Range[int, 1, 999_999_999]
"""An option that counts from 1, and fits in a custom id."""


def _choices(names: Mapping[Any, str]) -> list[Choice[str]]:
    return [Choice(name=name, value=str(value)) for value, name in names.items()]


@app_commands.command(description="See who is winning")
@app_commands.describe(
    by="What to rank by",
    period="The stretch of time to count",
    rules="Count only one rule set",
    board="Matches between people here, against computers, or in every server",
    season="The number of a past season",
    page="The page to open",
)
@app_commands.choices(
    by=_choices(controls.MEASURE_NAMES),
    period=_choices(controls.PERIOD_NAMES),
    rules=_choices(controls.RULES_NAMES),
    board=_choices(controls.SCOPE_NAMES),
)
@answered
async def leaderboard(
    context: InteractionContext,
    by: str | None = None,
    period: str = Period.ALL.value,
    rules: str = ANY_RULES,
    board: str | None = None,
    season: Number | None = None,
    page: Number = 1,
) -> None:
    asked = Board(
        Scope(board or (Scope.GLOBAL if context.in_dm else Scope.SERVER)),
        Measure(by or Measure.RATING),
        rules,
        Period.SEASON if season else Period(period),
        season or 0,
    )
    shown, note = asked.nearest(), ""
    if shown.period is not asked.period:
        note = context.say("Seasons belong to one server, so this board is for all time.")
    elif by and shown.measure is not asked.measure:
        note = context.say(
            "Ratings come from matches between a server's people, so this is by wins."
        )
    await _show(context, shown, page - 1, note)


async def press_board(context: InteractionContext, page: int, _button: str, token: str) -> None:
    """Show a page of the board that a button or a menu names."""
    await _show(context, parse_board(token).nearest(), page)


def server_name(context: InteractionContext) -> str | None:
    """The name of the caller's server, which is empty if it is not known, or None in a DM."""
    return None if context.in_dm else getattr(context.interaction.guild, "name", "")


async def _show(context: InteractionContext, board: Board, number: int, note: str = "") -> None:
    context.services.limits.reports.spend(context.user_id)
    say, guild_id = context.say, context.interaction.guild_id
    leaderboards = context.feature(RecordService).leaderboards
    view = await leaderboards.open(guild_id, board, number, context.player)
    screen = screens.board_screen(
        say, view, server_name(context), opted_in=context.person.global_board
    )
    await context.show(replace(screen, text=note))


BUTTONS = (ButtonRoute("board", press_board),)
