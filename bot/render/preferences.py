"""A person's settings, each with a button that changes it."""

from bot.games.people import Person
from bot.locales import languages, translatable
from bot.render.context import RenderContext
from bot.render.quiet_hours import form_button, span_text
from bot.render.screen import Button, Panel, Screen, Style, action_id, in_rows, lines, paragraphs
from bot.zones.labels import local_time, zone_name

SWITCHES = {
    "dm_notices": (
        translatable("Turns by DM"),
        translatable("I DM you when it's your turn."),
        translatable("I mention you in the channel when it's your turn."),
    ),
    "pictures": (
        translatable("Pictures"),
        translatable("Your hand is a picture."),
        translatable("Your hand is text only."),
    ),
    "four_colour": (
        translatable("Four-colour deck"),
        translatable("Green clubs and blue diamonds."),
        translatable("Suits are red and black."),
    ),
    "play_forced": (
        translatable("Auto-play forced turns"),
        translatable("When there is only one move, I make it."),
        translatable("I move for you only as your table's rules say."),
    ),
    "global_board": (
        translatable("Global leaderboard"),
        translatable("Shows your name and record in other servers."),
        translatable("Your name and record stay in the servers where you play."),
    ),
}
"""The fields of `Person` that a button turns on and off: a name, and what on and off mean."""


def dm_advice(say: RenderContext) -> str:
    """How to let the bot's DMs through."""
    return "📪 " + say(
        "I can't DM you, so I'll mention you in the channel instead. To get DMs, allow "
        "**Direct Messages** in this server's **Privacy Settings**, then choose DMs in "
        "`/crazy8 settings`."
    )


def settings_screen(say: RenderContext, person: Person, now: float, note: str = "") -> Screen:
    """The settings in force, each with what it means as it stands."""
    states = {field: getattr(person, field) for field in SWITCHES}
    states["dm_notices"] &= person.dm_refused_at is None
    described, buttons = [], []
    for field, (name, when_on, when_off) in SWITCHES.items():
        on = states[field]
        described += [f"{'✅' if on else '❌'} **{say(name)}**"]
        described += ["-# " + say(when_on if on else when_off)]
        style = Style.GREEN if on else Style.GREY
        buttons.append(Button(say(name), action_id("set", field, int(not on)), style))
    language = languages().get(person.language or "") or say("Same as Discord")
    text = paragraphs(
        (
            lines(*described),
            lines("🌙 **" + say("Quiet hours") + "**", *_quiet_hours(say, person)),
            lines("🕑 **" + say("Time zone") + "**", _time_zone(say, person, now)),
            lines("🌐 **" + say("Language") + "**", language),
        )
    )
    rows = [*in_rows(buttons), [form_button(say, in_place=True)]]
    return Screen(note, [Panel(say("Your settings"), text)], rows)


def _quiet_hours(say: RenderContext, person: Person) -> list[str]:
    span = span_text(person)
    found = [span or say("None")]
    if span and not person.time_zone:
        found.append("⚠️ " + say("These are kept, but need your `time_zone` before they apply."))
    paces = say(
        "In daily and relaxed games, notices and deadlines wait until quiet hours end. "
        "Live and hourly games ignore them."
    )
    return [*found, f"-# {paces}"]


def _time_zone(say: RenderContext, person: Person, now: float) -> str:
    if not (zone := person.time_zone):
        return say("None")
    time_there = say("It is {time} there now.", time=local_time(zone, now))
    return lines(f"{zone_name(say.language, zone)} · `{zone}`", f"-# {time_there}")
