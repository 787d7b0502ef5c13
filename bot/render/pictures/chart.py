"""Line charts: the race to the target, and a rating over time."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from bot.render.pictures.drawing import FONT
from bot.render.pictures.palette import SERIES_COLOURS, SERIES_MARKS, Colour, mix, png

_WIDTH, _HEIGHT = 720, 432
_TOP, _BOTTOM, _MARGIN = 38, _HEIGHT - 60, 16
_GROUND, _GRID, _LABEL, _GOAL = (24, 29, 38), (52, 60, 74), (190, 199, 212), (214, 220, 230)
_FONT_SIZE = 27
_TIE_GAP = 4
_MARKED_POINTS = 16
_OVERSIZE = 2
"""Pillow draws jagged lines, so they are drawn this much larger and then shrunk."""


@dataclass(frozen=True)
class _Plot:
    """Turns a point's number and value into pixels."""

    left: float
    right: float
    points: int
    low: float
    high: float

    def x(self, number: int) -> float:
        share = number / (self.points - 1) if self.points > 1 else 0.5
        return self.left + (self.right - self.left) * share

    def y(self, value: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (value - self.low) / (self.high - self.low)


def line_chart(
    series: Sequence[Sequence[float]],
    *,
    goal: float | None = None,
    x_labels: Sequence[str] | None = None,
) -> bytes:
    """Up to seven lines, each ending in its last value; points are numbered from 0 or labelled."""
    if len(series) > len(SERIES_MARKS):
        raise ValueError(f"a chart holds at most {len(SERIES_MARKS)} series, not {len(series)}")
    points = max(map(len, series), default=0)
    if x_labels is not None and len(x_labels) != points:
        raise ValueError(f"{points} points need as many labels, not {len(x_labels)}")
    lines = [(v, colour) for v, colour in zip(series, SERIES_COLOURS.values(), strict=False) if v]
    values = [value for line in series for value in line] + ([] if goal is None else [goal])
    ticks = value_ticks(min(values, default=0), max(values, default=0))
    left = _MARGIN + _widest([str(tick) for tick in ticks]) + 14
    right = _WIDTH - _MARGIN - _widest([str(round(line[-1])) for line, _ in lines]) - 16
    plot = _Plot(left, right, points, ticks[0], ticks[-1])

    sheet = Image.new("RGB", (_WIDTH * _OVERSIZE, _HEIGHT * _OVERSIZE), _GROUND)
    pen = ImageDraw.Draw(sheet)
    if len(lines) == 1 and points > 1:
        _shade_under(pen, plot, *lines[0])
    for tick in ticks:
        y = round(plot.y(tick))
        pen.line(_oversize([complex(left, y), complex(right, y)]), _GRID, 2 * _OVERSIZE)
    if goal is not None:
        _finish_line(pen, plot, goal)
    trails = _parted([_trail(plot, line) for line, _ in lines])
    for trail, (_, colour) in zip(trails, lines, strict=True):
        _draw_line(pen, trail, colour, sparse=points <= _MARKED_POINTS)

    picture = sheet.reduce(_OVERSIZE)
    draw = ImageDraw.Draw(picture)
    for tick in ticks:
        draw.text((left - 14, plot.y(tick)), str(tick), _LABEL, _font(), "rm")
    if goal is not None:
        draw.text((left + 4, plot.y(goal) - 7), str(round(goal)), _GOAL, _font(), "ls")
    _label_points(draw, plot, x_labels)
    _label_ends(draw, plot, lines)
    return png(picture.quantize(method=Image.Quantize.FASTOCTREE))


def value_ticks(low: float, high: float) -> range:
    """A few round, whole values that span `low` to `high`."""
    if low == high:
        low, high = low - (low != 0), high + 1
    step = _round_step((high - low) / 6)
    return range(math.floor(low / step) * step, math.ceil(high / step) * step + 1, step)


def _round_step(least: float) -> int:
    power: int = 10 ** math.floor(math.log10(max(least, 1)))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


@cache
def _font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT, _FONT_SIZE)


def _widest(labels: Sequence[str]) -> float:
    return _font().getlength(max(labels, key=len, default=""))


def _oversize(points: Sequence[complex]) -> list[tuple[float, float]]:
    return [(point.real * _OVERSIZE, point.imag * _OVERSIZE) for point in points]


def _trail(plot: _Plot, line: Sequence[float]) -> list[complex]:
    return [complex(plot.x(number), plot.y(value)) for number, value in enumerate(line)]


def _shade_under(
    pen: ImageDraw.ImageDraw, plot: _Plot, line: Sequence[float], colour: Colour
) -> None:
    floor = [complex(plot.x(number), _BOTTOM) for number in (len(line) - 1, 0)]
    pen.polygon(_oversize(_trail(plot, line) + floor), mix(_GROUND, colour, 0.13))


def _parted(trails: list[list[complex]]) -> list[list[complex]]:
    """Set level lines side by side, or everyone yet to score would hide behind one of them."""
    sharing = Counter(point for trail in trails for point in trail)
    placed: Counter[complex] = Counter()

    def place(point: complex) -> complex:
        placed[point] += 1
        return point + 1j * _TIE_GAP * (placed[point] - (sharing[point] + 1) / 2)

    return [[place(point) for point in trail] for trail in trails]


def _draw_line(
    pen: ImageDraw.ImageDraw, trail: list[complex], colour: Colour, *, sparse: bool
) -> None:
    points = _oversize(trail)
    pen.line(points, colour, (5 if sparse else 4) * _OVERSIZE, "curve")
    for point in points if sparse else ():
        pen.circle(point, 5 * _OVERSIZE, colour)
    pen.circle(points[-1], 8 * _OVERSIZE, colour)


def _finish_line(pen: ImageDraw.ImageDraw, plot: _Plot, goal: float) -> None:
    y = round(plot.y(goal))
    for x in range(round(plot.left), round(plot.right) - 10, 22):
        pen.line(_oversize([complex(x, y), complex(x + 11, y)]), _GOAL, 3 * _OVERSIZE)


def _label_points(draw: ImageDraw.ImageDraw, plot: _Plot, labels: Sequence[str] | None) -> None:
    """Write as many labels under the chart as fit: round numbers, or dates back from the last."""
    texts = [str(number) for number in range(plot.points)] if labels is None else labels
    width = _widest(texts)
    least = (plot.points - 1) * (width * 1.5 + 28) / (plot.right - plot.left)
    if labels is None:
        numbers = range(0, plot.points, _round_step(least))
    else:
        numbers = range(plot.points - 1, -1, -max(1, math.ceil(least)))
    previous = None
    for number in numbers:
        if texts[number] != previous:
            x = min(max(plot.x(number), width / 2 + 4), _WIDTH - width / 2 - 4)
            draw.text((x, _BOTTOM + 36), texts[number], _LABEL, _font(), "mm")
        previous = texts[number]


def _label_ends(
    draw: ImageDraw.ImageDraw, plot: _Plot, lines: Sequence[tuple[Sequence[float], Colour]]
) -> None:
    """Write each last value beside its line, moved just enough to clear the others."""
    y = -math.inf
    for place, (line, colour) in enumerate(sorted(lines, key=lambda pair: -pair[0][-1])):
        lowest = _BOTTOM - (len(lines) - 1 - place) * _FONT_SIZE
        y = min(max(plot.y(line[-1]), y + _FONT_SIZE), lowest)
        draw.text((plot.x(plot.points - 1) + 16, y), str(round(line[-1])), colour, _font(), "lm")
