"""A table alert, and the buttons that turn alerts on and off."""

from collections.abc import Sequence

from bot.games.views import TableView
from bot.render.context import RenderContext
from bot.render.rules import PACE_NAMES, rule_set_name
from bot.render.screen import Button, Screen, Style, action_id, facts, lines


def switch(say: RenderContext, *, is_on: bool) -> Button:
    """The button that changes the presser's alert for the channel that it is in."""
    if is_on:
        return Button(say("Stop table alerts"), action_id("table-alert", 0), emoji="🔕")
    return Button(say("Tell me when a table opens"), action_id("table-alert", 1), emoji="🔔")


def alert(say: RenderContext, table: TableView, user_ids: Sequence[int]) -> Screen:
    """The mention. It names no player, so it needs no change when one deletes their data."""
    terms = facts(rule_set_name(say, table.setup), say(PACE_NAMES[table.setup.pace]))
    mentions = " ".join(f"<@{user_id}>" for user_id in user_ids)
    text = lines("🔔 " + say("A table has opened here."), terms, mentions)
    join = Button(say("Join"), action_id("join", table.id), Style.BLUE)
    return Screen(text, rows=[[join, switch(say, is_on=True)]])


def turned_on(say: RenderContext, channel_id: int) -> Screen:
    """What the person has asked for."""
    text = say(
        "When a table opens in {channel} or its threads, I'll mention you there. That is at most "
        "once a day, and never in your quiet hours.",
        channel=f"<#{channel_id}>",
    )
    return Screen(f"🔔 {text}", rows=[[switch(say, is_on=True)]])


def turned_off(say: RenderContext, channel_id: int) -> Screen:
    """That the alert is off, and where to find it again."""
    text = say(
        "I won't tell you of tables in {channel}. `/crazy8 games` there can turn that on again.",
        channel=f"<#{channel_id}>",
    )
    return Screen(f"🔕 {text}")
