from io import BytesIO

import pytest
from PIL import Image


class Picture:
    """A decoded PNG that can be asked where its colours are."""

    def __init__(self, png):
        self.image = Image.open(BytesIO(png), formats=["PNG"]).convert("RGB")
        self.width, self.height = self.image.size

    def count(self, colour, box=None, within=0):
        colours = self.image.crop(box).getcolors(self.width * self.height)
        return sum(
            pixels
            for pixels, found in colours
            if all(abs(a - b) <= within for a, b in zip(found, colour, strict=True))
        )

    def find(self, sprite, x):
        """Every height at which the sprite appears, pixel for pixel, with its left edge at x."""
        column = self.image.crop((x, 0, x + sprite.width, self.height)).tobytes()
        wanted, line = sprite.convert("RGB").tobytes(), 3 * sprite.width
        return [y for y in range(self.height) if column.startswith(wanted, y * line)]


@pytest.fixture
def decode():
    return Picture
