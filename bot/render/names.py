"""People, places and times as text. What users wrote stays text: no markdown, link or ping."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from bot.games.naming import COMPUTER_MARK, look_of
from bot.games.place import Place
from bot.games.seats import Seat
from bot.render.context import RenderContext

# Line breaks, and the marks that would turn the rest of a line right-to-left.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# discord.py's escape_markdown leaves links, headings, mentions and timestamps alive.
# Headings and lists begin a line, so `card-games` can stay clean for a phone's notification.
_MARKUP = re.compile(r"[\\*_~`|<>\[\]:/@]|^[#+-]|(?<=\d)\.(?=\s|$)")
_RIGHT_TO_LEFT = ("R", "AL", "AN")
_LONGEST_QUOTE = 40
_LONGEST_PLACE_NAME = 35


def label(text: str) -> str:
    """Someone's text, for a button or a menu, where Discord reads no markdown."""
    return _isolated(_printable(text))


@lru_cache(maxsize=1024)
def plain(text: str) -> str:
    """Someone's text, for a message or an embed. Shorten it before this, never after."""
    return _isolated(_MARKUP.sub(r"\\\g<0>", _printable(text)).replace("@", "@\u200b"))


def quoted(typed: str) -> str:
    """The start of something typed, to be said back in a message."""
    return plain(typed[:_LONGEST_QUOTE])


def person_name(say: RenderContext, name: str) -> str:
    """A person's name, or what stands for one that has been deleted."""
    return plain(_as_person(say, name))


def person_label(say: RenderContext, name: str) -> str:
    """As `person_name`, for a place where Discord reads no markdown."""
    return label(_as_person(say, name))


def seat_name(say: RenderContext, seat: Seat) -> str:
    """A player's name, marked if it is a computer."""
    return f"{seat.name}\u00a0{COMPUTER_MARK}" if seat.level else person_name(say, seat.name)


def place_text(say: RenderContext, place: Place) -> str:
    """A game's channel and server, as a DM names them: `#games (Card Club)`."""
    return _place(say, place, plain, "#{} ({})")


def place_label(say: RenderContext, place: Place) -> str:
    """As `place_text`, for a button."""
    return _place(say, place, label, "#{} · {}")


def mention(user_id: int) -> str:
    """A mention, which pings only where the sender allows it."""
    return f"<@{user_id}>"


def when(moment: float, style: str = "R") -> str:
    """A time that Discord shows in each reader's own zone; by default as "in 3 hours"."""
    return f"<t:{int(moment)}:{style}>"


def channel_link(guild_id: int | None, channel_id: int) -> str:
    """The address that opens a channel or, with no server, a DM."""
    return f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}"


def _printable(text: str) -> str:
    return _CONTROLS.sub("", text).strip()


def _isolated(text: str) -> str:
    """Keep right-to-left text from pulling the numbers and signs beside it out of order."""
    if text.isascii() or not any(unicodedata.bidirectional(c) in _RIGHT_TO_LEFT for c in text):
        return text
    return f"\u2068{text}\u2069"


def _as_person(say: RenderContext, name: str) -> str:
    if not name:
        return say("Former player")
    # Only names stored by 1.0 can be blank.
    if not look_of(name):
        return say("Unnamed player")
    return " ".join(name.replace(COMPUTER_MARK, "").split())


def _place(say: RenderContext, place: Place, show: Callable[[str], str], form: str) -> str:
    if place.guild_id is None:
        return say("Direct messages")
    channel, server = (
        show(n[:_LONGEST_PLACE_NAME]) for n in (place.channel_name, place.guild_name)
    )
    if not channel:
        return server
    return form.format(channel, server) if server else f"#{channel}"
