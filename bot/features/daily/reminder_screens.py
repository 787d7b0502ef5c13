"""The daily reminder in words, and the buttons that turn it on and off."""

from bot.features.daily.model import MOST_IGNORED_REMINDERS
from bot.render.context import RenderContext
from bot.render.names import when
from bot.render.screen import Button, Screen, Style, action_id, lines


def switch(say: RenderContext, *, is_on: bool) -> Button:
    """The button that changes whether the presser is reminded."""
    if is_on:
        return Button(say("Stop reminders"), action_id("daily-reminder", 0), emoji="🔕")
    return Button(say("Remind me daily"), action_id("daily-reminder", 1), emoji="🔔")


def reminder(say: RenderContext, *, is_last: bool) -> Screen:
    """The DM."""
    last = "-# " + say("This is my last reminder, unless you play.") if is_last else None
    play = Button(say("Play today's deal"), action_id("daily"), Style.BLUE)
    text = lines("📅 " + say("The daily deal is ready for you."), last)
    return Screen(text, rows=[[play, switch(say, is_on=True)]])


def turned_on(say: RenderContext, now: float) -> Screen:
    """What the person has asked for."""
    text = say.plural(
        "I'll DM you each day at {time}, or after your quiet hours, unless you've played by then. "
        "I stop when you ignore {count} reminder.",
        "I'll DM you each day at {time}, or after your quiet hours, unless you've played by then. "
        "I stop when you ignore {count} reminders in a row.",
        MOST_IGNORED_REMINDERS,
        time=when(now, "t"),
    )
    return Screen(f"🔔 {text}", rows=[[switch(say, is_on=True)]])


def turned_off(say: RenderContext) -> Screen:
    """That reminders are off, and where to find them again."""
    return Screen("🔕 " + say("No more reminders. A daily deal's result can turn them on again."))
