"""Smooth vector drawing: shapes are drawn oversize and the sheet is then shrunk."""

import cmath
import math
import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import Self

from PIL import Image, ImageDraw

Colour = tuple[int, ...]
_CURVE_STEPS = 10


@lru_cache(maxsize=512)
def _trace(path: str) -> list[list[complex]]:
    """Flatten SVG's absolute M, L, Q, C and Z commands into runs of points."""
    runs: list[list[complex]] = []
    for command, numbers in re.findall(r"([MLQCZ])([^MLQCZ]*)", path):
        points = [complex(*map(float, pair.split(","))) for pair in numbers.split()]
        if command == "M":
            runs.append(points)
        elif command == "L":
            runs[-1] += points
        elif command == "Z":
            runs[-1].append(runs[-1][0])
        else:
            controls = [runs[-1][-1], *points]
            runs[-1] += [_bezier(controls, (i + 1) / _CURVE_STEPS) for i in range(_CURVE_STEPS)]
    return runs


def _bezier(points: list[complex], t: float) -> complex:
    while len(points) > 1:
        points = [a + (b - a) * t for a, b in pairwise(points)]
    return points[0]


@lru_cache(maxsize=64)
def rounded(width: float, height: float, radius: float) -> str:
    """The path of a rectangle with round corners, centred on the origin."""
    x, y = width / 2 - radius, height / 2 - radius
    points = [
        centre + cmath.rect(radius, (quarter + step / _CURVE_STEPS) * math.pi / 2)
        for quarter, centre in enumerate((x + y * 1j, -x + y * 1j, -x - y * 1j, x - y * 1j))
        for step in range(_CURVE_STEPS + 1)
    ]
    return "M" + " ".join(f"{point.real:.2f},{point.imag:.2f}" for point in points) + "Z"


@dataclass(frozen=True)
class Pen:
    """Draws on a sheet from its own origin, at its own scale and angle."""

    sheet: Image.Image
    draw: ImageDraw.ImageDraw
    oversize: int
    unit: complex
    origin: complex = 0j
    mirror: bool = False

    @classmethod
    def on_sheet(cls, size: tuple[int, int], colour: Colour, oversize: int = 4) -> Self:
        """A pen at the top left of a new sheet, which has alpha if its colour does."""
        mode = "RGBA"[: len(colour)]
        sheet = Image.new(mode, (size[0] * oversize, size[1] * oversize), colour)
        return cls(sheet, ImageDraw.Draw(sheet), oversize, oversize)

    @classmethod
    def centred(cls, size: tuple[int, int], colour: Colour, oversize: int = 4) -> Self:
        """A pen in the middle of a new sheet."""
        return cls.on_sheet(size, colour, oversize).at(size[0] / 2, size[1] / 2)

    def finish(self) -> Image.Image:
        """The sheet at its true size."""
        return self.sheet.reduce(self.oversize)

    def at(self, x: float, y: float, scale: float = 1, degrees: float = 0) -> Self:
        """A pen moved to a point, then scaled and turned clockwise."""
        turn = cmath.rect(scale, math.radians(-degrees if self.mirror else degrees))
        return replace(self, origin=self._place(complex(x, y)), unit=self.unit * turn)

    def both_sides(self) -> tuple[Self, Self]:
        """This pen and its left-to-right reflection."""
        return self, replace(self, mirror=not self.mirror)

    def both_ends(self) -> tuple[Self, Self]:
        """This pen and one turned upside down."""
        return self, self.at(0, 0, degrees=180)

    def fill(self, path: str, colour: Colour, edge: Colour | None = None, width: float = 1) -> None:
        """Fill a path, and outline it if given an edge colour."""
        for run in _trace(path):
            self.polygon(run, colour)
        if edge:
            self.stroke(path, edge, width)

    def stroke(self, path: str, colour: Colour, width: float) -> None:
        """Draw along a path with a round nib."""
        for run in _trace(path):
            self.line(run, colour, width)

    def polygon(self, points: list[complex], colour: Colour) -> None:
        """Fill the shape that points enclose."""
        self.draw.polygon([(p.real, p.imag) for p in map(self._place, points)], colour)

    def line(self, points: list[complex], colour: Colour, width: float) -> None:
        """Join points with a round nib."""
        placed = [(p.real, p.imag) for p in map(self._place, points)]
        nib = width * abs(self.unit)
        self.draw.line(placed, colour, round(nib))
        for x, y in placed:
            self._dot(x, y, nib / 2, colour)

    def disc(self, x: float, y: float, radius: float, colour: Colour) -> None:
        """Fill a circle."""
        centre = self._place(complex(x, y))
        self._dot(centre.real, centre.imag, radius * abs(self.unit), colour)

    def _dot(self, x: float, y: float, radius: float, colour: Colour) -> None:
        # Pillow counts both ends of a box as inside it.
        reach = max(radius - 0.5, 0)
        self.draw.ellipse((x - reach, y - reach, x + reach, y + reach), colour)

    def _place(self, point: complex) -> complex:
        return self.origin + self.unit * (-point.conjugate() if self.mirror else point)
