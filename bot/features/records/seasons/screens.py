"""Closing a season."""

from bot.features.records.leaderboards.button_ids import board_id
from bot.features.records.leaderboards.model import Board, Measure, SeasonStandings
from bot.features.records.leaderboards.screens import row_text, with_distinct_names
from bot.features.records.results.tallies import Period
from bot.render.confirmation import confirmation
from bot.render.context import RenderContext
from bot.render.names import person_name
from bot.render.screen import Button, Colour, Panel, Screen, action_id, lines


def season_question(say: RenderContext, standings: SeasonStandings) -> Screen:
    """Ask before closing a season, showing who would win it."""
    number = standings.number
    text = say(
        "Close season {number} and announce its winner in this channel? Its boards stay readable, "
        "all-time records go on, and it can't be reopened.",
        number=number,
    )
    target, podium = action_id("season", number), _podium(say, standings)
    return confirmation(say, text, say("Close the season"), target, panels=[podium])


def season_announcement(say: RenderContext, standings: SeasonStandings) -> Screen:
    """The public news that a season is over."""
    number = standings.number
    named = with_distinct_names(standings.podium)
    winners = [f"**{person_name(say, row.name)}**" for row in named if row.rank == 1]
    if winners:
        news = "🏆 " + say(
            "Season {number} goes to {names}!", number=number, names=say.all_of(winners)
        )
    else:
        news = say("Season {number} is over, with no winner.", number=number)
    board = Board(period=Period.SEASON, season=number)
    return Screen(
        lines(news, say("Season {number} starts now.", number=number + 1)),
        [_podium(say, standings)],
        [[Button(say("Final standings"), board_id(board))]],
    )


def _podium(say: RenderContext, standings: SeasonStandings) -> Panel:
    podium = [row_text(say, Measure.RATING, row) for row in with_distinct_names(standings.podium)]
    text = lines(*podium) or say("No match between people has finished in this season.")
    return Panel(say("Season {number}", number=standings.number), text, Colour.GOLD)
