"""Offering a table in a new thread, and pointing to one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.games.place import Place
from bot.games.refusals import WordedRefusal
from bot.locales import translatable
from bot.render.context import RenderContext
from bot.render.names import channel_link, person_label
from bot.render.refusals import explain
from bot.render.screen import Button, Screen, Style, action_id, lines

LINKED_LOBBIES = 3


class ThreadLobby(NamedTuple):
    """A lobby in a thread, with its host's name."""

    place: Place
    host: str


@dataclass(frozen=True)
class ThreadOffer:
    """What the threads of a channel can do for someone who finds no seat in it."""

    token: str | None = None
    """The table that a new thread would have, if one can be opened."""
    lobbies: Sequence[ThreadLobby] = ()
    """The threads with a lobby that has room."""
    obstacle: WordedRefusal | None = None
    """Why no thread can be opened, if a moderator or a wait would mend it."""


class NoThreadHere(WordedRefusal):
    """The channel can have no threads, or the caller couldn't start a game in it."""

    message = "I open a thread only in a text channel where you can post and use commands."


class ThreadNotMade(WordedRefusal):
    message = "Discord didn't open a thread. Try again, or start your game in another channel."


class ThreadsBusy(ThreadNotMade):
    until: float

    message = "Discord limits how fast I can open threads. Try again {until}."


class ThreadsForbidden(WordedRefusal):
    permissions: tuple[str, ...]

    message = (
        "⚠️ ",
        translatable("To open tables in threads I need {permissions}. A moderator can grant that."),
    )


def what_to_grant(say: RenderContext, missing_permissions: tuple[str, ...]) -> str | None:
    """A line naming the permissions that threads are waiting for, if any."""
    return explain(say, ThreadsForbidden(missing_permissions)) if missing_permissions else None


def offer_screen(say: RenderContext, screen: Screen, offer: ThreadOffer) -> Screen:
    """A screen that says why there is no seat here, with the ways to one in a thread."""
    buttons = [_link(place, table_name(say, host, 1)) for place, host in offer.lobbies]
    del buttons[LINKED_LOBBIES:]
    room = say("There is room at a table in a thread.") if buttons else None
    if offer.token:
        target = action_id("thread", offer.token)
        buttons.append(Button(say("New table in a thread"), target, Style.BLUE, "🧵"))
    text = lines(screen.text, room, explain(say, offer.obstacle) if offer.obstacle else None)
    return Screen(text, screen.panels, [row for row in (buttons, *screen.rows) if row])


def opened_screen(say: RenderContext, place: Place, note: str | None) -> Screen:
    """The way to the caller's new lobby."""
    text = say(
        "Your table is open in {thread}. Press **Deal** when everyone is in.",
        thread=f"<#{place.channel_id}>",
    )
    return Screen(lines(text, note), rows=[[_link(place, say("Go to table"))]])


def already_hosting(say: RenderContext, place: Place) -> Screen:
    """The way to a lobby that the caller opened earlier."""
    text = say(
        "You already have a lobby in {thread}. To change it, use `/crazy8 start` there.",
        thread=f"<#{place.channel_id}>",
    )
    return Screen(text, rows=[[_link(place, say("Go to table"))]])


def table_name(say: RenderContext, host: str, number: int) -> str:
    """The name of a thread. The number tells apart those of hosts with one name."""
    name = say("{name}'s table", name=person_label(say, host))
    return name if number == 1 else f"{name} ({number})"


def _link(place: Place, text: str) -> Button:
    return Button(text, channel_link(place.guild_id, place.channel_id), Style.LINK)
