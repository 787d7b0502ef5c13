"""What a walk has used, and what went wrong."""

import logging
import re
from collections import Counter

from bot.commands.interaction import boundary
from bot.games.refusals import UnknownButton

UNFILLED = re.compile(r"\{[a-z_]+\}")
NOT_SHOWN = "which isn't shown"
STEPS_SHOWN = 4


class Findings(logging.Handler):
    """`faults` holds the first example of each, and `used` counts the commands and routes."""

    def __init__(self, monkeypatch):
        super().__init__(logging.WARNING)
        self.faults, self.steps = {}, []
        self.used, self.refusals = Counter(), Counter()
        explain = boundary.explain

        def noting(say, refusal):
            self.refusals[type(refusal).__name__] += 1
            if isinstance(refusal, UnknownButton) and not self.steps[-1].endswith(NOT_SHOWN):
                self.add(f"The bot doesn't know its own button: {self.steps[-1].split()[2][:12]}")
            return explain(say, refusal)

        monkeypatch.setattr(boundary, "explain", noting)

    def __enter__(self):
        logging.root.addHandler(self)
        return self

    def __exit__(self, *_):
        logging.root.removeHandler(self)

    def add(self, fault, detail=""):
        after = "\n".join(f"  {step}" for step in self.steps[-STEPS_SHOWN:])
        self.faults.setdefault(fault, f"{fault}\nat step {len(self.steps)}:\n{after}\n{detail}")

    def emit(self, record):
        message = record.getMessage()
        if record.levelno >= logging.ERROR or "didn't reach Discord" in message:
            cause = repr(record.exc_info[1])[:80] if record.exc_info else ""
            self.add(re.sub(r"\d+", "N", f"{message} {cause}"), self.format(record))

    def check_answers(self, interactions):
        for interaction in interactions:
            if not interaction.responded or interaction.loading:
                self.add(f"No answer to {self.steps[-1].split()[2][:12]}")

    def check_requests(self, requests):
        for request in requests:
            if unfilled := UNFILLED.search(str(request.json)):
                self.add(f"A placeholder was left unfilled: {unfilled[0]}", str(request.json))
