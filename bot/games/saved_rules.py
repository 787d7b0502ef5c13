"""The rule sets that a person keeps, and the names that they may have."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from bot.games.naming import look_of
from bot.games.refusals import WordedRefusal
from bot.games.setup import Setup

MOST_SAVED = 5
LONGEST_NAME = 40


class TooManySaved(WordedRefusal):
    message = (
        "You can keep five sets. Forget one under **My sets**, or save over one by giving its name."
    )


class UnusableSetName(WordedRefusal):
    message = "Give the set a name of 1 to 40 characters."


class SetForgotten(WordedRefusal):
    message = "You no longer have that set."


@dataclass(frozen=True)
class Remembered:
    """A person's saved sets by name, and the setup that they last hosted."""

    saved: Mapping[str, Setup]
    last_hosted: Setup | None

    def name_for(self, typed: str) -> str:
        """A typed name as it is stored. One that differs from a saved name only in case is that."""
        words = unicodedata.normalize("NFC", typed).split()
        name = "".join(c for c in " ".join(words) if unicodedata.category(c) not in ("Cc", "Cs"))
        if not look_of(name) or len(name) > LONGEST_NAME:
            raise UnusableSetName
        return next((old for old in self.saved if old.casefold() == name.casefold()), name.strip())
