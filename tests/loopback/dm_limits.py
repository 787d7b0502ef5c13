"""Discord's unpublished limits on opening DMs.

Reports put both at a few dozen openings and give no windows, so the windows here are guesses.
"""

from math import inf

from .refusals import QUARANTINED, TOO_MANY_DMS, Refusal

BURST = (24, 5)
"""Openings within so many seconds, past which the next gets error 40003."""
FLOOD = (28, 15)
"""New people asked for within so many seconds, past which the bot is quarantined."""


class DmLimits:
    """Each limit is off until a test switches it on. `refused` counts the 40003s."""

    def __init__(self, now):
        self.quarantined, self.refused = False, 0
        self._now, self._refusing_until = now, 0
        self._burst = self._flood = (inf, 0)
        self._opened_at, self._first_asked_at = [], {}

    def refuse_bursts(self, count=BURST[0], seconds=BURST[1]):
        """Answer 40003 while so many DMs have been opened within so long."""
        self._burst = count, seconds

    def refuse_for(self, seconds):
        """Answer 40003 to every opening for so long. Open DMs keep working."""
        self._refusing_until = self._now() + seconds

    def quarantine_floods(self, count=FLOOD[0], seconds=FLOOD[1]):
        """Quarantine the bot if it asks for more new DMs than this, even ones that are refused."""
        self._flood = count, seconds

    def admit(self, user):
        """Count a request to open a DM, or refuse it."""
        now = self._now()
        self._first_asked_at.setdefault(user.id, now)
        most, seconds = self._flood
        if sum(at > now - seconds for at in self._first_asked_at.values()) > most:
            self.quarantined = True
        self.check_not_quarantined()
        most, seconds = self._burst
        self._opened_at = [at for at in self._opened_at if at > now - seconds]
        if len(self._opened_at) >= most or now < self._refusing_until:
            self.refused += 1
            raise Refusal(TOO_MANY_DMS)
        self._opened_at.append(now)

    def check_not_quarantined(self):
        """Refuse to open or send any DM in quarantine, which only an appeal ends."""
        if self.quarantined:
            raise Refusal(QUARANTINED)
