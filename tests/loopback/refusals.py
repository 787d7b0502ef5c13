"""Discord's error responses."""

from http import HTTPStatus

ERRORS = {
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10011: (404, "Unknown Role"),
    10013: (404, "Unknown User"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    20026: (403, "This application has been flagged by our anti-spam system"),
    40003: (400, "You are opening direct messages too fast"),
    40004: (403, "Send messages has been temporarily disabled"),
    40005: (413, "Request entity too large"),
    40060: (400, "Interaction has already been acknowledged"),
    50001: (403, "Missing Access"),
    50006: (400, "Cannot send an empty message"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50024: (400, "Cannot execute action on this channel type"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50278: (403, "Cannot send messages to this user due to having no mutual guilds"),
    60003: (403, "Two factor is required for this operation"),
    160005: (403, "Thread is locked"),
    160006: (400, "Maximum number of active threads reached"),
    200000: (400, "Message was blocked by automatic moderation"),
    400001: (403, "Access to file uploads has been limited for this guild"),
}
MALFORMED = {40005, 50006, 50035}
QUARANTINED, TOO_MANY_DMS = 20026, 40003


class Refusal(Exception):
    """An error response, made from one of Discord's codes or from a bare HTTP status."""

    def __init__(self, error, detail=""):
        if error in ERRORS:
            self.code, (self.status, text) = error, ERRORS[error]
        else:
            self.code, self.status, text = 0, error, HTTPStatus(error).phrase
        super().__init__(f"{text}: {detail}" if detail else text)
        self.body = {"code": self.code, "message": str(self)}
        self.headers = {}


class RateLimited(Refusal):
    """A 429 whose scope is "user", "global" or "shared"."""

    def __init__(self, seconds, scope, headers=()):
        super().__init__(429)
        self.body |= {"retry_after": seconds, "global": scope == "global"}
        self.headers = {
            # Without Via, discord.py takes a 429 for a Cloudflare ban and doesn't retry.
            "Via": "1.1 google",
            "Retry-After": str(int(seconds) + 1),
            "X-RateLimit-Scope": scope,
            **({"X-RateLimit-Global": "true"} if scope == "global" else dict(headers)),
        }


class Banned(Refusal):
    """Cloudflare's 429, which is a web page with no Via header."""

    def __init__(self, seconds):
        super().__init__(429)
        self.body, self.headers = "<html>error 1015</html>", {"Retry-After": f"{seconds:.3f}"}


def found(mapping, key, code):
    """Look something up, refusing with `code` when it isn't there."""
    if key not in mapping:
        raise Refusal(code)
    return mapping[key]
