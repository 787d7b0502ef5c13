"""The operator's settings, from the environment or `.env`."""

import io
import os
import re
from pathlib import Path
from typing import Annotated, Literal, Self

import charset_normalizer
from dotenv import dotenv_values
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    HttpUrl,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from sqlalchemy import URL, exc, make_url

from bot.errors import CannotStart

ENV_FILE = Path(".env")
MOST_SHARDS = 10_000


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

    @field_validator("token", mode="before")
    @classmethod
    def _bare_token(cls, token: str | None) -> str | None:
        if token is None:
            return None
        token = token.strip().strip("\"'“”‘’").removeprefix("Bot ").strip()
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
        if url.get_backend_name() in ("postgres", "postgresql"):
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


def load_settings() -> Settings:
    """Read the settings. The environment wins over `.env`, and an empty value is no value."""
    saved = dotenv_values(stream=io.StringIO(read_env_file()), interpolate=False)
    given = {
        name.upper(): value.strip()
        for source in (saved, os.environ)
        for name, value in source.items()
        if value and value.strip()
    }
    return validate(given)


def validate(given: dict[str, str]) -> Settings:
    """Settings from variables, or one line about the first that is wrong."""
    try:
        return Settings.model_validate(given)
    except ValidationError as error:
        fault = error.errors()[0]
        name = "".join(f"{part}: " for part in fault["loc"][:1])
        cause = fault["msg"].removeprefix("Value error, ")
        raise CannotStart(f"Bad setting. {name}{cause}.") from None


def read_env_file() -> str:
    """The text of `.env`, in whichever encoding its editor saved it."""
    try:
        return str(charset_normalizer.from_path(ENV_FILE).best() or "")
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise CannotStart(f"Can't read {ENV_FILE.resolve()}: {error.strerror}.") from None
