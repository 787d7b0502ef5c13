"""What a lobby keeps only until the deal."""

from dataclasses import dataclass


@dataclass(frozen=True)
class LobbyNotes:
    """`bot.games.hosting.keep_notes` brings them up to date."""

    hours_ahead: tuple[int | None, ...] = ()
    """For each person seated, their clock less the first one known. Only the gaps are kept."""
    tell_changes_at: float | None = None
    """When the others will hear of the host's edits, so that many taps make one notice."""
