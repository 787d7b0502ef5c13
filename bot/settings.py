"""The operator's settings, from the environment or `.env`."""

import difflib
import io
import math
import os
import re
from ipaddress import IPv4Address
from pathlib import Path
from typing import Annotated, Literal, Self

import charset_normalizer
from dotenv.parser import parse_stream
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    HttpUrl,
    IPvAnyAddress,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from sqlalchemy import URL, exc, make_url

from bot.errors import CannotStart

ENV_FILE = Path(".env")
MOST_SHARDS = 10_000
_QUOTES = "\"'“”‘’"


class Settings(BaseModel):
    """Every setting. Each is read from the variable named by its alias."""

    model_config = ConfigDict(
        alias_generator=lambda name: f"CRAZY8_{name.upper()}",
        validate_by_name=True,
        validate_default=True,
        arbitrary_types_allowed=True,
        hide_input_in_errors=True,
        allow_inf_nan=False,
        frozen=True,
    )

    token: SecretStr | None = Field(None, alias="DISCORD_TOKEN")
    database_url: URL = Field(URL.create("sqlite", database="crazy8.db"), alias="DATABASE_URL")
    shard_count: int | None = Field(None, ge=1, le=MOST_SHARDS)
    shard_ids: tuple[int, ...] | None = None
    computer_delay_seconds: float = Field(1.5, ge=0, le=60)
    discord_api_url: HttpUrl | None = None
    requests_per_second: int = Field(50, ge=1)
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)
    ] = "INFO"
    monitor_port: int | None = Field(None, ge=1, le=65535)
    monitor_host: IPvAnyAddress = IPv4Address("127.0.0.1")

    @field_validator("token", mode="before")
    @classmethod
    def _bare_token(cls, token: str | None) -> str | None:
        if token is None:
            return None
        token = token.strip().strip(_QUOTES).removeprefix("Bot ").strip()
        if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
            raise ValueError("has characters that no token has; copy it again from the portal")
        return token

    @field_validator("database_url", mode="before")
    @classmethod
    def _known_database(cls, text: str | URL) -> URL:
        try:
            url = make_url(text)
        except (exc.ArgumentError, ValueError):
            url = URL.create("unknown")
        if not str(text).isprintable():
            raise ValueError("has an unprintable character; write a path with / and not with \\")
        if url.get_backend_name() in ("postgres", "postgresql"):
            # Otherwise the rest of the password would be taken for the host, and be logged.
            if "@" in f"{url.host}{url.database}":
                raise ValueError("has an @ in its password, which must be written as %40")
            if not 0 < (url.port or 1) <= 65535:
                raise ValueError("has a port that is not from 1 to 65535")
            return url.set(drivername="postgresql")
        if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
            return URL.create("sqlite", database=str(Path(url.database).expanduser().resolve()))
        raise ValueError("should look like sqlite:///crazy8.db or postgresql://user@host/name")

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _shard_list(cls, text: object) -> object:
        if not isinstance(text, str):
            return text
        ids: set[int] = set()
        for part in text.split(","):
            span = re.fullmatch(r"\s*(\d{1,4})\s*(?:[-–]\s*(\d{1,4})\s*)?", part)
            if not span or int(span[1]) > int(span[2] or span[1]):
                raise ValueError("should look like 1, 0,2 or 0-3")
            ids.update(range(int(span[1]), int(span[2] or span[1]) + 1))
        return tuple(sorted(ids))

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids and max(self.shard_ids) >= (self.shard_count or 0):
            raise ValueError("CRAZY8_SHARD_IDS needs a CRAZY8_SHARD_COUNT above its highest id")
        return self

    @property
    def shard_share(self) -> float:
        """The part of the bot that this process runs."""
        return len(self.shard_ids) / self.shard_count if self.shard_ids and self.shard_count else 1

    @property
    def secrets(self) -> list[str]:
        """The passwords within the settings, which no output may hold."""
        url, proxy = self.database_url, self.discord_api_url
        found = [url.password, proxy and proxy.password, *url.normalized_query.get("password", ())]
        return [secret for secret in found if secret]

    @property
    def cautions(self) -> list[str]:
        """What the operator should know about settings that are allowed but risky."""
        url, cautions = self.database_url, []
        if self.shard_share < 1 and url.get_backend_name() == "sqlite":
            cautions.append(
                "CRAZY8_SHARD_IDS leaves shards to other processes, which can't share a SQLite "
                "file. Unset it, or give them all one PostgreSQL in DATABASE_URL."
            )
        if url.query.get("channel_binding") == "require":
            cautions.append(
                "The PostgreSQL driver can't do the channel_binding in DATABASE_URL. To be sure of "
                "the server, use sslmode=verify-full and sslrootcert in its place."
            )
        return cautions


VARIABLES = tuple(str(field.alias) for field in Settings.model_fields.values())


def load_settings() -> Settings:
    """Read the settings. The environment wins over `.env`, and an empty value is no value."""
    given = {
        name.upper(): bare
        for source in (_saved_values(), os.environ)
        for name, value in source.items()
        # Docker's --env-file and Windows' `set` leave the quotes on.
        if (bare := value.strip().strip(_QUOTES))
    }
    return validate(given)


def validate(given: dict[str, str]) -> Settings:
    """Settings from variables, or one line about all that are wrong."""
    try:
        return Settings.model_validate(given)
    except ValidationError as error:
        faults = [
            "".join(f"{name}: " for name in fault["loc"][:1])
            + fault["msg"].removeprefix("Value error, ")
            for fault in error.errors()
        ]
        raise CannotStart(f"Bad setting. {'. '.join(faults)}.") from None


def read_env_file() -> str:
    """The text of `.env`, in whichever of Notepad's encodings it was saved."""
    try:
        # A token looks like noise, so no reading is thrown out for that.
        text = charset_normalizer.from_path(
            ENV_FILE, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=math.inf
        ).best()
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise CannotStart(f"Can't read {ENV_FILE.resolve()}: {error.strerror}.") from None
    if text is None:
        raise CannotStart(f"Can't read {ENV_FILE.resolve()} as text. Save it as UTF-8.")
    return str(text)


def _saved_values() -> dict[str, str]:
    values = {}
    for entry in parse_stream(io.StringIO(read_env_file(), newline=None)):
        text = entry.original.string
        line = entry.original.line + text.removesuffix(text.lstrip()).count("\n")
        where, name = f"Line {line} of {ENV_FILE.resolve()}", (entry.key or "").upper()
        # The line itself is never quoted, since it may hold a secret.
        if entry.error or (name and (entry.value is None or not name.isprintable())):
            raise CannotStart(f"Bad setting. {where} should look like NAME=value.")
        if name.startswith("CRAZY8_") and name not in VARIABLES:
            nearest = difflib.get_close_matches(name, VARIABLES, 1, 0)[0]
            raise CannotStart(f"Bad setting. {where} names no setting. Is it {nearest}?")
        if entry.value:
            values[name] = entry.value
    return values
