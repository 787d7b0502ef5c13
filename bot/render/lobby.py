"""The message that gathers players before the deal."""

from bot.games.setup import WAYS_TO_PLAY, Way
from bot.games.views import TableView
from bot.locales import translatable
from bot.render import position
from bot.render.context import RenderContext
from bot.render.names import seat_name
from bot.render.rules import LEVEL_NAMES, house_rules_button
from bot.render.screen import (
    Button,
    Menu,
    Option,
    Panel,
    Screen,
    Style,
    action_id,
    facts,
    lines,
    paragraphs,
)
from bot.render.solo import play_alone_button
from bot.render.terms import estimate, terms
from engine.rules import MAX_PLAYERS

_WAYS = {
    Way.NOW: translatable("Now, at one sitting"),
    Way.QUICKLY: translatable("Over days, quickly"),
    Way.EVERY_CHOICE: translatable("Over days, making every choice"),
}


def lobby(say: RenderContext, table: TableView) -> Screen:
    """What will be played and by whom, with Join, Deal and the host's leading choice."""
    small_print = (
        say("Joining lets me DM you your hand and your turns."),
        position.timed(say("If the host doesn't deal, anyone seated may"), table.anyone_deals_at),
    )
    footnotes = lines(*(f"-# {line}" for line in small_print), closing_time(say, table))
    alone = sum(not seat.level for seat in table.seats) == 1
    seating = [
        Button(say("Join"), action_id("join", table.id), Style.BLUE),
        Button(say("Deal"), action_id("deal", table.id), Style.GREEN),
        play_alone_button(say, "lobby", table.id) if alone else leave_button(say, table),
    ]
    more = [house_rules_button(say, table.id), Button(say("More"), action_id("more", table.id))]
    invitation = say("**{name}** has opened a table. Who's in?", name=seat_name(say, table.host))
    text = paragraphs((terms(say, table), seat_list(say, table), footnotes))
    return Screen(
        lines(invitation, position.lacking(say, table.missing_permissions)),
        [Panel("🃏 " + say("Crazy Eights"), text)],
        [_ways_menu(say, table), seating, more],
    )


def leave_button(say: RenderContext, table: TableView) -> Button:
    """Gives up a seat in the lobby."""
    return Button(say("Leave"), action_id("leave", table.id))


def seat_list(say: RenderContext, table: TableView) -> str:
    """Who is seated, and whether others need an invitation."""
    count = say("Players ({count}/{most})", count=len(table.seats), most=MAX_PLAYERS)
    closed = "🔒 " + say("Invitation only") if table.guests.is_closed else None
    seated = [
        f"🤖 {seat.name} · {say(LEVEL_NAMES[seat.level])}"
        if seat.level
        else f"{'👑' if seat is table.host else '👤'} {seat_name(say, seat)}"
        for seat in table.seats
    ]
    return lines(facts(f"**{count}**", closed), *seated)


def closing_time(say: RenderContext, table: TableView) -> str:
    """When the lobby lapses, in small print."""
    return "-# " + position.timed(say("Closes if nobody has dealt"), table.lapses_at)


def _ways_menu(say: RenderContext, table: TableView) -> Menu:
    # Alone with computers every way takes minutes, so the lengths are those with one guest.
    guests = int(sum(not seat.level for seat in table.seats) == 1)
    options = []
    for way, overrides in WAYS_TO_PLAY.items():
        setup = table.setup.with_overrides(overrides)
        note = say("Obvious turns are played for you") if way is Way.QUICKLY else None
        described = facts(estimate(say, table, setup, guests), note)
        options.append(Option(say(_WAYS[way]), way.value, described, setup == table.setup))
    return Menu(action_id("set-way", table.id), options, say("When will you play?"))
