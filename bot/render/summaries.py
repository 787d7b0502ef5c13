"""How a round ended, and who won a match."""

from bot.games.recaps import Recap
from bot.games.status import Ending, Status
from bot.games.views import TableView
from bot.render import scores, story
from bot.render.additions import Spot
from bot.render.cards import hand_text, with_icons
from bot.render.context import RenderContext
from bot.render.names import seat_name
from bot.render.screen import Colour, Panel, facts, lines, paragraphs
from engine.rules import Rules

PUBLIC_STEPS = 4


def round_headline(say: RenderContext, table: TableView, recap: Recap) -> str:
    """Who won a round, in one sentence."""
    names = say.all_of([seat_name(say, table.seats[seat]) for seat in recap.winners])
    values = {"names": names, "number": recap.number}
    if not _winner_collects(table.rules):
        return _headline_without_points(say, table, recap, names)
    points = recap.points[recap.winners[0]]
    if recap.result.blocked:
        return say.plural(
            "Round {number} was blocked: {count} point to {names}.",
            "Round {number} was blocked: {count} points to {names}.",
            points,
            **values,
        )
    return say.plural(
        "{names} won round {number} for {count} point.",
        "{names} won round {number} for {count} points.",
        points,
        **values,
    )


def round_panel(
    say: RenderContext, table: TableView, recap: Recap, viewer: int | None = None
) -> Panel:
    """A round's last moves, every hand that was left with its value, and the totals.

    The round that ends a match has no totals, since the final standings follow it.
    """
    most = PUBLIC_STEPS if viewer is None else story.MOST_STEPS
    last_moves = story.tell_ending(say, table, recap, viewer, most)
    final = table.ending is Ending.TARGET and recap == table.recap
    blocks = (
        f"**{round_headline(say, table, recap)}**",
        lines("-# " + say("Last moves"), *last_moves) if last_moves else None,
        hands_left(say, table, recap),
        None if final else _totals(say, table, recap),
    )
    return Panel(None, paragraphs(blocks), Colour.GOLD)


def verdict(say: RenderContext, table: TableView) -> str:
    """How a game ended, in one sentence."""
    if table.status is not Status.FINISHED:
        return say.added(Spot.UNFINISHED_VERDICT, table) or say("The game is over, with no result.")
    winners = [table.seats[standing.seat] for standing in table.standings if standing.place == 1]
    if len(winners) > 1 and all(seat.level for seat in winners):
        return "🏆 " + say("The match goes to the computers.")
    names = say.all_of([seat_name(say, seat) for seat in winners])
    return "🏆 " + say("The match goes to **{names}**!", names=names)


def points(say: RenderContext, count: int) -> str:
    """So many points."""
    return say.plural("{count} point", "{count} points", count)


def hands_left(say: RenderContext, table: TableView, recap: Recap) -> str:
    """The cards that each seat held when a round ended, and what they counted."""
    result = recap.result
    rows = [
        with_icons(say, f"{seat_name(say, seat)}: {hand_text(say, hand, table.rules)}")
        + f" =\u00a0**{value}**"
        for seat, hand, value in zip(table.seats, result.hands, result.values, strict=False)
        if hand
    ]
    explained = result.blocked and _winner_collects(table.rules)
    sum_explained = f"-# {_blocked_sum(say, recap)}" if explained else None
    return lines("-# " + say("Left in hand"), *rows, sum_explained)


def _winner_collects(rules: Rules) -> bool:
    return not (rules.lowest_wins or rules.countdown)


def _headline_without_points(say: RenderContext, table: TableView, recap: Recap, names: str) -> str:
    if recap.result.blocked:
        return say(
            "Round {number} was blocked, and goes to the lowest hand: {names}.",
            number=recap.number,
            names=names,
        )
    if table.rules.lowest_wins:
        return say(
            "{name} won round {number}, and the others add what they hold.",
            name=names,
            number=recap.number,
        )
    return say(
        "{name} won round {number}, and counts down to {next}.",
        name=names,
        number=recap.number,
        next=table.rules.cards_dealt(len(recap.totals), recap.totals[recap.winners[0]]),
    )


def _blocked_sum(say: RenderContext, recap: Recap) -> str:
    others = [value for seat, value in enumerate(recap.values) if seat not in recap.winners]
    if not others:
        return say("Nobody went out and the hands are level, so nobody scores.")
    winner = recap.winners[0]
    worked = f"{' + '.join(map(str, others))} − {recap.values[winner]} = {recap.points[winner]}"
    return say(
        "Nobody went out, so the lowest hand scores the other hands less its own: {sum}.",
        sum=worked,
    )


def _totals(say: RenderContext, table: TableView, recap: Recap) -> str:
    rows = [
        facts(seat_name(say, table.seats[seat]), scores.total(say, table.rules, recap.totals[seat]))
        + (f" (**+{recap.points[seat]}**)" if recap.points[seat] else "")
        for seat in table.rules.ranked(recap.totals)
    ]
    return lines("-# " + facts(say("Totals"), scores.goal(say, table)), *rows)
