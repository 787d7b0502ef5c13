"""The host's private controls over a lobby: how it will play, and who sits at it."""

from dataclasses import replace

from bot.games.setup import LENGTHS, Pace, SetupOverrides
from bot.games.views import TableView
from bot.render import terms
from bot.render.context import RenderContext
from bot.render.lobby import leave_button, seat_list
from bot.render.names import person_label, seat_name
from bot.render.rules import (
    AUTO_PLAY_PITCHES,
    LEVEL_NAMES,
    PACE_NAMES,
    PACE_TIMES,
    house_rules_button,
)
from bot.render.screen import Button, Menu, Option, Panel, Row, Screen, action_id, facts, paragraphs
from engine.auto_play import AutoPlay
from engine.opponents import Level
from engine.rules import MAX_PLAYERS


def table_panel(say: RenderContext, table: TableView) -> Screen:
    """The pace, length and auto-play, and the way to everything else that a host can change."""
    full = len(table.seats) == MAX_PLAYERS
    seating = [
        Button(say("Add computer"), action_id("computer", table.id), disabled=full),
        Button(say("Invite or remove"), action_id("seats", table.id)),
    ]
    return Screen(
        panels=[Panel(None, paragraphs((terms.terms(say, table), seat_list(say, table))))],
        rows=[
            _pace_menu(say, table),
            _length_menu(say, table),
            _auto_play_menu(say, table),
            seating,
            [house_rules_button(say, table.id), *_for_everyone(say, table, seated=True)],
        ],
    )


def guest_panel(say: RenderContext, table: TableView, *, seated: bool) -> Screen:
    """What **More** shows to anyone but the host."""
    text = say("The host, **{name}**, sets the table.", name=seat_name(say, table.host))
    return Screen(text, rows=[_for_everyone(say, table, seated=seated)])


def host_panel(say: RenderContext, table: TableView, note: str | None = None) -> Screen:
    """Menus to invite and remove players and to set levels. `note` says what has just been done."""
    others = [seat for seat in table.seats if seat is not table.host]
    removable = [
        Option(f"🤖 {seat.name}" if seat.level else person_label(say, seat.name), seat.key)
        for seat in others
    ]
    levels = [
        Option(facts(seat.name, say(LEVEL_NAMES[level])), f"{seat.key} {level}")
        for seat in others
        for level in Level
        if seat.level and level is not seat.level
    ]
    rows: list[Row] = [
        Menu(action_id("invite", table.id), (), say("Invite people"), members=MAX_PLAYERS - 1)
    ]
    if removable:
        rows.append(Menu(action_id("unseat", table.id), removable, say("Remove a player")))
    if levels:
        rows.append(
            Menu(action_id("set-level", table.id), levels, say("Change a computer's level"))
        )
    closed = table.guests.invitation_only
    label = say("Let anyone join") if closed else say("Make it invitation-only")
    rows.append(
        [
            Button(label, action_id("restrict", table.id, int(not closed))),
            Button(say("Back"), action_id("more", table.id)),
        ]
    )
    warning = "-# " + say("A person whom you remove can't come back to this game.")
    return Screen(paragraphs((note, seat_list(say, table), warning)), rows=rows)


def _for_everyone(say: RenderContext, table: TableView, *, seated: bool) -> list[Button]:
    how = Button(say("How to play"), action_id("rules", table.id))
    return [how, leave_button(say, table)] if seated else [how]


def _option(
    say: RenderContext,
    table: TableView,
    choice: SetupOverrides,
    label: str,
    value: str,
    note: str | None,
) -> Option:
    """A choice with the length that the match would then have. The one in force is marked."""
    setup = table.setup.with_overrides(choice)
    described = facts(terms.estimate(say, table, setup), note)
    return Option(label, value, described, setup == table.setup)


def _pace_menu(say: RenderContext, table: TableView) -> Menu:
    options = [
        _option(
            say,
            table,
            SetupOverrides(pace=pace),
            say("Pace: {pace}", pace=say(PACE_NAMES[pace])),
            pace.value,
            say(PACE_TIMES[pace]),
        )
        for pace in Pace
    ]
    return Menu(action_id("set-pace", table.id), options)


def _auto_play_menu(say: RenderContext, table: TableView) -> Menu:
    options = []
    for rule in AutoPlay:
        setup = replace(table.setup, auto_play=rule)
        label = facts(terms.auto_play(say, setup), terms.estimate(say, table, setup))
        options.append(
            Option(label, rule.value, say(AUTO_PLAY_PITCHES[rule]), setup == table.setup)
        )
    return Menu(action_id("set-auto-play", table.id), options)


def _length_menu(say: RenderContext, table: TableView) -> Menu:
    """Each length once. One that was set in another way shows as the menu's placeholder."""
    seats, options = terms.seats_with(table), dict[str, Option]()
    in_force = terms.length(say, table.setup.rules, seats)
    for key, choice in LENGTHS.items():
        if not (choice.house.target and table.setup.rules.countdown):
            label = terms.length(say, table.setup.with_overrides(choice).rules, seats)
            note = say("The usual target") if choice.usual_length else None
            option = _option(say, table, choice, label, key, note)
            options.setdefault(label, replace(option, chosen=label == in_force))
    return Menu(action_id("set-length", table.id), list(options.values()), in_force)
