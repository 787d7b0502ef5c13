"""Asking a person for their quiet hours and their place."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.people import Person
from bot.render.context import RenderContext
from bot.render.forms import Field, Form
from bot.render.names import quoted
from bot.render.screen import (
    MOST_ROWS,
    ROW_BUTTONS,
    Button,
    Colour,
    Panel,
    Row,
    Screen,
    action_id,
    in_rows,
    lines,
    paragraphs,
)
from bot.zones.labels import button_label
from bot.zones.places import Place
from bot.zones.search import Reading

USUAL_HOURS = "23:00–08:00"
_MOST_PLACES = 3 * ROW_BUTTONS


def with_offer(say: RenderContext, answer: Screen) -> Screen | None:
    """A message with the offer of quiet hours added, or None if it has no room for the button."""
    if len(answer.rows) >= MOST_ROWS:
        return None
    offer = "🌙 " + say("Your turn may come at night. Set quiet hours, and it waits for you.")
    rows = [*answer.rows, [form_button(say, in_place=False)]]
    return replace(answer, text=lines(answer.text, offer), rows=rows)


def form_button(say: RenderContext, *, in_place: bool) -> Button:
    """The button that opens `quiet_form`."""
    return Button(say("Set quiet hours"), action_id("quiet", int(in_place)), emoji="🌙")


def place_button(label: str, emoji: str) -> Button:
    """A button that opens `place_form`."""
    return Button(label, action_id("place"), emoji=emoji)


def place_form(say: RenderContext, person: Person) -> Form:
    """Ask for a place alone."""
    return Form(say("Time zone"), action_id("place-form"), [_place_field(say, person)])


def quiet_form(say: RenderContext, person: Person, *, in_place: bool) -> Form:
    """Ask for a place and for hours, which are filled in already."""
    place = _place_field(say, person)
    hours = Field(
        "hours",
        say("Quiet hours"),
        say("Up to 12 hours, such as 22-7, or off. For daily and relaxed games."),
        span_text(person) or USUAL_HOURS,
    )
    return Form(say("Quiet hours"), action_id("quiet-form", int(in_place)), [place, hours])


def span_text(person: Person) -> str | None:
    """The hours that a person has given, such as 22:00–07:00, with or without a zone."""
    ends = (person.quiet_start_minute, person.quiet_end_minute)
    return "–".join(f"{end // 60:02}:{end % 60:02}" for end in ends if end is not None) or None


def bad_hours(say: RenderContext) -> Screen:
    """How to write quiet hours, for someone whose hours couldn't be read."""
    advice = say(
        "Write quiet hours as a span of up to 12 hours, like `22-7` or `10:30pm-8am`, or as `off`."
    )
    return Screen(f"⚠️ {advice}", rows=[[form_button(say, in_place=True)]])


def asking(questions: Sequence[Screen], saved: str | None) -> Screen:
    """One short message with every question, and with what was saved in spite of them."""
    text = paragraphs((saved, *(question.text for question in questions)))
    return Screen(text, rows=[row for question in reversed(questions) for row in question.rows])


def which_place(say: RenderContext, typed: str, reading: Reading, now: float) -> Screen:
    """Ask which place an ambiguous or unknown name means."""
    text = quoted(typed)
    if reading.known and len(reading.others) == 1:
        question = say("I know only a smaller town called “{text}”. Is it the one?", text=text)
    elif reading.known:
        question = say("“{text}” could mean more than one time zone. Which is yours?", text=text)
    elif reading.others:
        question = say("I don't know the place “{text}”. Is it one of these?", text=text)
    else:
        question = say(
            "I don't know the place “{text}”. Try a large city near you, or your country.",
            text=text,
        )
    again = place_button(say("Type another place"), "✏️")
    return Screen(question, rows=[*_place_rows(say, reading.others[:_MOST_PLACES], now), [again]])


def other_places(say: RenderContext, screen: Screen, reading: Reading, now: float) -> Screen:
    """Add the smaller namesakes of the place that was taken, in case one of them was meant."""
    if not reading.others:
        return screen
    note = Panel(None, say("If you meant another place of that name, tap it below."), Colour.QUIET)
    rows = [*_place_rows(say, reading.others[:ROW_BUTTONS], now), *screen.rows]
    return replace(screen, panels=[*screen.panels, note], rows=rows)


def _place_field(say: RenderContext, person: Person) -> Field:
    return Field(
        "place",
        say("Your city or country"),
        say("Only its time zone is kept. Other players aren't told it."),
        person.time_zone,
    )


def _place_rows(say: RenderContext, places: Sequence[Place], now: float) -> list[Row]:
    return in_rows(
        [Button(button_label(say.language, p, now), action_id("zone", p.zone)) for p in places]
    )
