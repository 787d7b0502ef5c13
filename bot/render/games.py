"""A person's games in every server, and the other tables in this one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.games.kinds import Kind
from bot.games.open_tables import OpenTable
from bot.games.status import Status
from bot.games.views import Listing
from bot.locales import translatable
from bot.render.context import RenderContext
from bot.render.names import channel_link, place_label, place_text, when
from bot.render.paging import page_buttons, page_count, page_text
from bot.render.rules import PACE_NAMES, rule_set_name
from bot.render.screen import Button, Panel, Screen, Style, action_id, facts, in_rows, lines
from bot.render.second_tap import GuardedScreen

PAGE_GAMES = 10
PAGE_OTHERS = 8
"""With more, the longest names could take both lists past a message's 6,000 characters."""
MOST_CHOICES = 25
_NAMES = {Kind.DAILY: translatable("Daily deal"), Kind.SOLO: translatable("Solo game")}
"""What is listed for a game that has no channel to be named after."""


def games_screen(
    say: RenderContext,
    games: Sequence[Listing],
    page: int,
    others: Sequence[OpenTable] = (),
    links: Sequence[Button] = (),
) -> Screen:
    """One page of a person's games and of the `others` in their server, with links.

    There is a button for each hand that is waiting, and a row for the first of the `links`.
    """
    pages = max(page_count(len(games), PAGE_GAMES), page_count(len(others), PAGE_OTHERS))
    page = min(page, pages - 1)
    shown = games[page * PAGE_GAMES : (page + 1) * PAGE_GAMES]
    rows = in_rows(
        [_button(say, game, action_id("hand", game.id)) for game in shown if game.my_turn]
    )
    rows += in_rows(links)[:1]
    if turning := page_buttons(say, partial(action_id, "games"), page, more=page + 1 < pages):
        rows.append(turning)
    shown_others = others[page * PAGE_OTHERS : (page + 1) * PAGE_OTHERS]
    lists = (
        (say("Your games"), [_line(say, game) for game in shown]),
        (say("Other tables in this server"), [_other_line(say, table) for table in shown_others]),
    )
    if panels := [Panel(title, lines(*listed)) for title, listed in lists if listed]:
        panels[-1] = replace(panels[-1], footer=page_text(say, page, pages))
    text = "" if games else say("You're not in any game. `/crazy8 start` opens one.")
    return Screen(text, panels, rows)


def which_game(say: RenderContext, choices: Sequence[tuple[Listing, str]]) -> Screen:
    """Ask which game is meant. Each comes with the custom id that acts on it."""
    buttons = [_button(say, game, target) for game, target in choices[:MOST_CHOICES]]
    return GuardedScreen(say("Which game do you mean?"), rows=in_rows(buttons))


def _button(say: RenderContext, game: Listing, target: str) -> Button:
    name = say(_NAMES[game.kind]) if game.kind in _NAMES else place_label(say, game.place)
    return Button(name, target, Style.BLUE if game.my_turn else Style.GREY)


def _line(say: RenderContext, game: Listing) -> str:
    if game.my_turn and game.deadline:
        state = "▶️ **" + say("Your turn") + f"** · ⏳ {when(game.deadline)}"
    elif game.my_turn:
        state = "▶️ **" + say("Your turn") + "**"
    elif game.status is Status.PAUSED:
        state = "⏸️ " + say("Paused")
    elif game.waits_until:
        state = "🧳 " + facts(say("Waiting until a holiday ends"), when(game.waits_until))
    elif game.away:
        state = "💤 " + say("The computer is holding your seat")
    elif game.status is Status.LOBBY:
        state = "👥 " + say("Waiting for the deal")
    else:
        state = "⏳ " + say("Waiting for another player")
    if game.kind in _NAMES:
        return lines(say(_NAMES[game.kind]), state)
    link = channel_link(game.place.guild_id, game.place.channel_id)
    return f"[{place_text(say, game.place)}]({link})\n{state}"


def _other_line(say: RenderContext, table: OpenTable) -> str:
    if table.has_room:
        state = "👥 **" + say("Seats free") + "**"
    elif table.status is Status.LOBBY:
        state = "👥 " + say("Waiting for the deal")
    elif table.status is Status.PLAYING:
        state = "▶️ " + say("In play")
    else:
        state = "⏸️ " + say("Paused")
    place, setup = replace(table.place, guild_name=""), table.setup
    link = f"[{place_text(say, place)}]({channel_link(place.guild_id, place.channel_id)})"
    seats = f"{table.players}/{table.most_players}"
    return lines(link, facts(state, seats, rule_set_name(say, setup), say(PACE_NAMES[setup.pace])))
