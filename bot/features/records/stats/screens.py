"""One person's record, in a server or everywhere."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from babel.dates import format_skeleton

from bot.features.records import figures
from bot.features.records.history.screens import history_id
from bot.features.records.leaderboards.button_ids import board_id
from bot.features.records.leaderboards.model import PAGE_ROWS, Board, Scope
from bot.features.records.results.tallies import Tally
from bot.features.records.stats.model import Career, Rating, Rivalry, Stats
from bot.games.naming import COMPUTER_MARK
from bot.games.people import Player
from bot.render import summaries
from bot.render.context import RenderContext
from bot.render.names import person_label, person_name
from bot.render.pictures import line_chart
from bot.render.rules import LEVEL_NAMES
from bot.render.screen import Attachment, Button, Panel, Screen, facts, lines, paragraphs
from bot.render.sharing import share_button
from engine.opponents import Level


def stats_screen(
    say: RenderContext,
    player: Player,
    stats: Stats,
    server_name: str | None,
    other_sections: Sequence[str] = (),
    *,
    can_share: bool = False,
) -> Screen:
    """The record against people and against computers, over a chart of the rating.

    There is no `server_name` in a DM.
    """
    name, rating = person_name(say, player.name), stats.rating
    if not (stats.people or stats.computers or other_sections):
        if server_name is None:
            return Screen(say("You have no result yet. `/crazy8 start` deals you a match."))
        return Screen(
            say("**{name}** has no result here yet. `/crazy8 start` opens a table.", name=name)
        )
    text = paragraphs(
        (
            lines(f"### {name}", figures.where_text(say, server_name), _rating(say, rating)),
            _career(say, say("Against people"), stats.people, {}),
            _career(say, say("Against computers"), stats.computers, stats.by_level),
            *other_sections,
            _rivalry(say, stats.rivalry),
        )
    )
    chart = _chart(say, player, rating.trail) if say.pictures and rating and rating.trail else None
    buttons = [
        Button(say("Matches"), history_id(player.id, 0)),
        Button(say("Leaderboard"), _board_id(stats, in_dm=server_name is None)),
    ]
    if can_share and (stats.people or stats.computers):
        buttons.append(share_button(say, "record", player.id))
    return Screen(panels=[Panel(None, text, picture=chart)], rows=[buttons])


def _board_id(stats: Stats, *, in_dm: bool) -> str:
    """The board on which the person is most likely to be found."""
    if in_dm:
        return board_id(Board(Scope.GLOBAL).nearest())
    if stats.rating is None:
        return board_id(Board(Scope.COMPUTERS if stats.computers else Scope.SERVER).nearest())
    return board_id(Board(), ((stats.rating.rank or 1) - 1) // PAGE_ROWS)


def _rating(say: RenderContext, rating: Rating | None) -> str | None:
    if rating is None:
        return None
    return facts(
        say("Rating **{rating}**", rating=rating.current),
        say("Rank {rank} of {players}", rank=rating.rank, players=rating.players)
        if rating.rank
        else None,
    )


def _career(
    say: RenderContext, heading: str, career: Career | None, by_level: Mapping[Level, Tally]
) -> str | None:
    if career is None:
        return None
    tally, best_round, played = career.tally, career.best_round, career.tally.matches
    return lines(
        f"**{heading}**",
        facts(figures.wins_text(say, tally), figures.share_text(say, tally)) if played else None,
        facts(
            summaries.points(say, tally.points) if played else None,
            say("Best round: {points}", points=best_round) if best_round else None,
        ),
        say.plural(
            "Not counted: {count} first place",
            "Not counted: {count} first places",
            career.uncounted,
        )
        if career.uncounted
        else None,
        _streak(say, career.streak) if career.streak else None,
        say.plural("Best streak: {count} win", "Best streak: {count} wins", career.best_streak)
        if career.best_streak
        else None,
        *(
            facts(
                f"{COMPUTER_MARK} {say(LEVEL_NAMES[level])}",
                figures.wins_text(say, against),
                figures.share_text(say, against),
            )
            for level, against in by_level.items()
        ),
    )


def _streak(say: RenderContext, streak: int) -> str:
    if streak == 1:
        return say("Won the last match")
    if streak == -1:
        return say("Lost the last match")
    if streak > 0:
        return "🔥 " + say.plural(
            "Won the last {count} match", "Won the last {count} matches", streak
        )
    return say.plural("Lost the last {count} match", "Lost the last {count} matches", -streak)


def _rivalry(say: RenderContext, rivalry: Rivalry | None) -> str | None:
    if rivalry is None:
        return None
    if any(vars(rivalry).values()):
        score = say(
            "You finished ahead in {ahead}, behind in {behind} and level in {level}.",
            **vars(rivalry),
        )
    else:
        score = say("You two have yet to finish a match together here.")
    return lines("**" + say("Head to head") + "**", score)


def _chart(say: RenderContext, player: Player, trail: Sequence[tuple[float, int]]) -> Attachment:
    ratings = [rating for _, rating in trail]
    days = [datetime.fromtimestamp(moment, UTC).date() for moment, _ in trail]
    dates = {day: format_skeleton("Md", day, locale=say.language) for day in set(days)}
    description = say.plural(
        "The rating of {name} went from {first} to {last} in {count} match.",
        "The rating of {name} went from {first} to {last} in {count} matches.",
        len(ratings) - 1,
        name=person_label(say, player.name),
        first=ratings[0],
        last=ratings[-1],
    )
    picture = line_chart([ratings], x_labels=[dates[day] for day in days])
    return Attachment("rating.png", picture, description)
