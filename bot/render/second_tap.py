"""Keeping live buttons out from under the finger that has just tapped.

Discord holds the foot of the newest message still, so a second tap lands on whatever is then the
same number of lines above the foot. The tapped message's rows may have wrapped anywhere, so every
line on which the finger could be gets a disabled button.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.render.move_buttons import folded
from bot.render.screen import MOST_ROWS, Button, Menu, Row, Screen, Style, action_id, in_rows
from bot.render.widths import in_lines

_LONGEST_ECHO = 20


@dataclass(frozen=True, slots=True)
class GuardedScreen(Screen):
    """A hand or a question: a screen whose buttons must not be pressed by accident."""

    after_move: bool = field(default=False, compare=False)
    """Whether the tap that it answers made a move."""


class Tap(NamedTuple):
    """A button that was just pressed."""

    lines: range
    """The lines on which it may have been, counted from 0 at the foot of its message."""
    label: str


def locate(rows: Sequence[Sequence[Button]], target: str, footer: int = 0) -> Tap | None:
    """Where a message's button is, by the lines of the answer that will lie over it.

    "Only you can see this" lifts a message's buttons by part of a line. `footer` is 1 if only the
    answer has that, and -1 if only the tapped message has.
    """
    lines_below = 0
    for rows_below, row in enumerate(reversed(rows)):
        wraps = max(0, len(in_lines(row)) - 1)
        for place, button in enumerate(row):
            if button.target == target:
                highest = lines_below + min(wraps, len(in_lines(row[place + 1 :])))
                lowest = max(0, rows_below - (footer > 0))
                return Tap(range(lowest, highest + (footer < 0) + 1), button.label)
        lines_below += 1 + wraps
    return None


def after_tap(screen: GuardedScreen, tap: Tap) -> GuardedScreen:
    """The answer to a tap, with nothing to press where a second tap could land."""
    rows = [
        line for row in screen.rows for line in ([row] if isinstance(row, Menu) else in_lines(row))
    ]
    if not any(map(_acts, rows[: max(0, len(rows) - tap.lines.start)])):
        return replace(screen, rows=rows) if len(rows) <= MOST_ROWS else screen
    ticked = screen.after_move and len(tap.label) <= _LONGEST_ECHO
    dead = [
        [Button(f"✓ {tap.label}" if ticked else "· · ·", action_id("tapped", line), disabled=True)]
        for line in tap.lines
    ]
    most = MOST_ROWS - len(dead)
    while len(rows) > most and any(map(_moves, rows)) and not _moves(rows[-1]):
        # The moves matter most, and the other buttons are back on the next screen.
        rows.pop()
    rows = folded(rows, most)
    if len(rows) + len(dead) <= MOST_ROWS:
        split = max(0, len(rows) - tap.lines.start)
        return replace(screen, rows=[*rows[:split], *dead, *rows[split:]])
    # Discord allows no more rows. Fill each one, and lift them as far as the rest will reach.
    menus: list[Row] = [row for row in rows if isinstance(row, Menu)]
    full = menus + in_rows([b for row in rows if not isinstance(row, Menu) for b in row])
    lift = [
        [Button("· · ·", action_id("tapped", line), disabled=True)]
        for line in range(min(tap.lines.stop, MOST_ROWS - len(full)))
    ]
    return replace(screen, rows=[*full, *lift])


def _moves(row: Row) -> bool:
    return isinstance(row, Menu) or any(button.target.startswith("c8:move:") for button in row)


def _acts(row: Row) -> bool:
    return not isinstance(row, Menu) and any(button.style is not Style.LINK for button in row)
