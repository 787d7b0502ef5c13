"""How one reader is addressed: their language, and the look they have chosen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from babel.lists import format_list

from bot.games.people import Person
from bot.games.views import TableView
from bot.locales import ENGLISH, catalogue, language_for
from bot.render.additions import Addition, Spot
from bot.render.screen import Button, lines
from engine.cards import Suit

Icons = Mapping[tuple[Suit, bool], str]
"""Uploaded suit emojis, by suit and by whether the deck has four colours."""


@dataclass(frozen=True, slots=True)
class RenderContext:
    """Call it to translate a whole sentence and fill in its `{named}` placeholders.

    It is always held in a variable named `say`, which is how messages are found for translation.
    """

    language: str = ENGLISH
    icons: Icons = field(default_factory=dict)
    pictures: bool = True
    four_colour: bool = False
    additions: Sequence[Addition] = ()

    def for_person(self, person: Person, locale: str | None = None) -> Self:
        """The same, in a person's language and look. Their locale is given or remembered."""
        language = person.language or language_for(locale or person.discord_locale)
        return replace(
            self, language=language, pictures=person.pictures, four_colour=person.four_colour
        )

    def __call__(self, message: str, /, **values: object) -> str:
        return catalogue(self.language).gettext(message).format_map(values)

    def plural(self, one: str, many: str, count: int, /, **values: object) -> str:
        """Translate a sentence that depends on a number, which fills `{count}`."""
        return catalogue(self.language).ngettext(one, many, count).format(count=count, **values)

    def all_of(self, items: Sequence[str]) -> str:
        """A list joined with "and"."""
        return format_list(items, locale=self.language)

    def one_of(self, items: Sequence[str]) -> str:
        """A list joined with "or"."""
        return format_list(items, "or", locale=self.language)

    def added(self, spot: Spot, table: TableView, seat: int | None = None) -> str:
        """The words that features put in a spot, a line for each."""
        return lines(*(one for one in self._drawn(spot, table, seat) if isinstance(one, str)))

    def added_buttons(self, spot: Spot, table: TableView, seat: int | None = None) -> list[Button]:
        """The buttons that features put in a spot."""
        return [one for one in self._drawn(spot, table, seat) if isinstance(one, Button)]

    def _drawn(self, spot: Spot, table: TableView, seat: int | None) -> list[str | Button | None]:
        here = (one for one in self.additions if one.spot is spot and table.kind in one.kinds)
        return [one.draw(self, table, seat) for one in here]
