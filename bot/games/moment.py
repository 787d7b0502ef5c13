"""What a change needs to know from outside the game."""

from dataclasses import dataclass

from bot.games.people import People


@dataclass(frozen=True)
class Moment:
    """The time, the players' settings, and who is looking."""

    now: float
    people: People
    computer_delay_seconds: float
    downtime: float
    """How long the game's players have been unable to reach the bot, in all."""
    watcher: int | None = None
    """The person who will be shown their hand in answer to this change."""
    actor: int | None = None
    """The person who asked for the change."""
    at_table: frozenset[int] = frozenset()
    """The people who acted within the last few minutes, and have a hand open."""
    table_edit_seconds: float = 0
    """The least time between two edits of the table."""
    tapped_dm: int | None = None
    """The lasting DM that the watcher tapped, which the answer replaces with their hand."""
