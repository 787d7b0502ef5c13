"""A person's settings, each with a button that changes it."""

from collections.abc import Collection

from bot.games.people import Person
from bot.locales import languages, translatable
from bot.render.context import RenderContext
from bot.render.quiet_hours import form_button, place_button, span_text
from bot.render.screen import (
    Button,
    Panel,
    Screen,
    Style,
    action_id,
    facts,
    in_rows,
    lines,
    paragraphs,
)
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
    "play_obvious": (
        translatable("Auto-play one-suit turns"),
        translatable("When you're away and every card that fits is of one suit, I play one."),
        translatable("You choose among the cards of one suit yourself."),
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
    text = paragraphs(
        (
            lines(*described),
            lines("🌙 **" + say("Quiet hours") + "**", *_quiet_hours(say, person)),
            lines("🕑 **" + say("Time zone") + "**", _time_zone(say, person, now)),
            lines("🌐 **" + say("Language") + "**", _language(say, person)),
        )
    )
    rows = [
        *in_rows(buttons),
        [form_button(say, in_place=True), place_button(say("Time zone"), "🕑")],
    ]
    return Screen(note, [Panel(say("Your settings"), text)], rows)


def saved_text(say: RenderContext, person: Person, changed: Collection[str]) -> str | None:
    """The settings in these fields of `Person`, as they now stand. None if there are none."""
    zone = zone_name(say.language, person.time_zone) if person.time_zone else None
    values = {
        "quiet_start_minute": facts("🌙 " + say("Quiet hours"), span_text(person) or say("None")),
        "time_zone": facts("🕑 " + say("Time zone"), zone or say("None")),
        "language": facts("🌐 " + say("Language"), _language(say, person)),
    }
    for field, (name, _, _) in SWITCHES.items():
        values[field] = f"{'✅' if getattr(person, field) else '❌'} {say(name)}"
    saved = [text for field, text in values.items() if field in changed]
    return lines(say("Your other changes are saved."), *saved) if saved else None


def _language(say: RenderContext, person: Person) -> str:
    return languages().get(person.language or "") or say("Same as Discord")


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
