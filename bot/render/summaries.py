"""How a round ended, and who won a match."""

from bot.games.recaps import Recap
from bot.games.status import Ending, Status
from bot.games.views import TableView
from bot.render import position, story
from bot.render.additions import Spot
from bot.render.cards import hand_text
from bot.render.context import RenderContext
from bot.render.names import seat_name
from bot.render.screen import Colour, Panel, facts, lines, paragraphs

PUBLIC_STEPS = 4
MOST_ICONS = 50
"""With more cards than this left in all the hands, they are written with plain signs."""


def round_headline(say: RenderContext, table: TableView, recap: Recap) -> str:
    """Who won a round, in one sentence."""
    names = say.all_of([seat_name(say, table.seats[seat]) for seat in recap.winners])
    values = {"names": names, "number": recap.number}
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
    most_icons = MOST_ICONS if sum(map(len, result.hands)) <= MOST_ICONS else 0
    rows = []
    for seat, hand, value in zip(table.seats, result.hands, result.values, strict=False):
        if cards := hand_text(say, hand, table.rules, most_icons):
            rows.append(f"{seat_name(say, seat)}: {cards} =\u00a0**{value}**")
    sum_explained = f"-# {_blocked_sum(say, recap)}" if result.blocked else None
    return lines("-# " + say("Left in hand"), *rows, sum_explained)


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
        facts(seat_name(say, table.seats[seat]), points(say, total))
        + (f" (**+{recap.points[seat]}**)" if recap.points[seat] else "")
        for seat, total in sorted(enumerate(recap.totals), key=lambda pair: -pair[1])
    ]
    return lines("-# " + facts(say("Totals"), position.goal(say, table)), *rows)
