"""The fault that an operator can fix."""


class CannotStart(Exception):
    """Something stops a command. The message is one line, says what to do, and holds no secret."""
