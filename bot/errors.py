"""The fault that an operator can fix."""


class CannotStart(Exception):
    """Something stops the bot from running. The message is one line, and holds no secret."""
