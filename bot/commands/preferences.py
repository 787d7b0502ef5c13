"""`/crazy8 settings`."""

import asyncio
from typing import Any

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.commands import options
from bot.commands.interaction.boundary import Commands, answered, suggesting
from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import InteractionContext
from bot.games.refusals import UnknownButton
from bot.locales import translatable
from bot.render.preferences import SWITCHES, saved_text, settings_screen
from bot.render.quiet_hours import asking, bad_hours, other_places, place_form, which_place
from bot.render.screen import Screen
from bot.zones import hours, labels, search


@suggesting
async def _suggest_zones(context: InteractionContext, typed: str) -> list[Choice[str]]:
    language, now = context.say.language, context.now
    if hours.means_off(language, typed):
        return [
            Choice(name=context.say("No time zone") + f"{search.LABEL_SEPARATOR}off", value="off")
        ]
    # The first search reads the list of places, which would hold up every game.
    places = await asyncio.to_thread(search.suggest_places, typed, now)
    return [Choice(name=labels.suggestion_label(language, p, now), value=p.zone) for p in places]


@app_commands.command(description="See or change how I reach you and show your cards")
@app_commands.describe(
    notices="Where I tell you that it's your turn",
    pictures="Show your hand as a picture?",
    four_colour="Use green clubs and blue diamonds?",
    forced_turns="Play your move at once when there is only one?",
    obvious_turns="When you're away, play turns that only choose within one suit?",
    quiet_hours="When not to disturb you, such as 22-7, or off",
    time_zone="Your city, country or time zone",
    language="The language I use with you",
    global_board="List you on the global leaderboard?",
)
@app_commands.choices(
    notices=[
        Choice(name=translatable("By DM"), value="dm"),
        Choice(name=translatable("By a mention in the channel"), value="channel"),
    ],
    language=options.LANGUAGES,
)
@app_commands.autocomplete(time_zone=_suggest_zones)
@answered
async def settings(
    context: InteractionContext,
    notices: str | None = None,
    pictures: bool | None = None,
    four_colour: bool | None = None,
    forced_turns: bool | None = None,
    quiet_hours: Range[str, 1, 100] | None = None,
    time_zone: Range[str, 1, 100] | None = None,
    language: str | None = None,
    global_board: bool | None = None,
    obvious_turns: bool | None = None,
) -> None:
    given = {
        "dm_notices": notices and notices == "dm",
        "pictures": pictures,
        "four_colour": four_colour,
        "play_forced": forced_turns,
        "play_obvious": obvious_turns,
        "global_board": global_board,
    }
    changes: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    if language:
        changes["language"] = None if language == options.FOLLOW_DISCORD else language
    await context.show(await save_typed(context, changes, quiet_hours, time_zone))


async def save_typed(
    context: InteractionContext, changes: dict[str, Any], span: str | None, place: str | None
) -> Screen:
    """Save the changes, and the typed hours and place if they are clear. If not, ask."""
    language, reading, span_is_bad = context.say.language, None, False
    if span:
        try:
            start, end = await asyncio.to_thread(hours.read_quiet_hours, language, span) or (
                None,
                None,
            )
            changes |= {"quiet_start_minute": start, "quiet_end_minute": end}
            if start is None:
                changes |= {"quiet_offered": True}
        except hours.BadQuietHours:
            span_is_bad = True
    if place and _means_no_zone(language, place):
        changes |= {"time_zone": None}
    elif place:
        reading = await asyncio.to_thread(search.read_place, place, context.now)
        if reading.meant:
            changes |= {"time_zone": reading.meant.zone}
    screen = await _save(context, changes)
    say, now = context.say, context.now
    # A phone shows only the end of the settings, so a question is asked without them.
    questions = [bad_hours(say)] if span_is_bad else []
    if place and reading and not reading.meant:
        questions.append(which_place(say, place, reading, now))
    if questions:
        screen = asking(questions, saved_text(say, context.person, changes.keys()))
    return other_places(say, screen, reading, now) if reading and reading.meant else screen


def _means_no_zone(language: str, typed: str) -> bool:
    return hours.means_off(language, typed.rpartition(search.LABEL_SEPARATOR)[2])


async def press_switch(context: InteractionContext, field: str, on: int) -> None:
    """Turn one setting on or off."""
    if field not in SWITCHES:
        raise UnknownButton
    await context.show(await _save(context, {field: bool(on)}))


async def press_zone(context: InteractionContext, zone: str) -> None:
    """Save a place that was chosen from several, or typed into the form."""
    await context.show(await save_typed(context, {}, None, zone))


async def press_place(context: InteractionContext) -> None:
    """Ask for a place, and nothing else."""
    await context.ask(place_form(context.say, context.person))


async def _save(context: InteractionContext, changes: dict[str, Any]) -> Screen:
    if changes.get("dm_notices"):
        changes |= {"dm_refused_at": None, "dm_explained": False}
    if changes:
        await context.update_person(**changes)
    note = context.say("Saved.") if changes else ""
    return settings_screen(context.say, context.person, context.now, note)


COMMANDS: Commands = (settings,)
BUTTONS = (
    ButtonRoute("set", press_switch),
    ButtonRoute("zone", press_zone),
    ButtonRoute("place", press_place),
    ButtonRoute("place-form", press_zone),
)
