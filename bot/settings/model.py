"""Each setting, with its default and the values that it accepts."""

import re
from ipaddress import IPv4Address
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import unquote

from pydantic import (
    AnyHttpUrl,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    HttpUrl,
    IPvAnyAddress,
    SecretStr,
    ValidationInfo,
    field_validator,
    model_validator,
)
from sqlalchemy import URL

from bot.settings.database_url import DEFAULT_FILE, parse_database_url, parse_folder

MAX_SHARDS = 10_000
MAX_LINK_LENGTH = 300
QUOTES = "\"'“”‘’"
_EMAIL_ADDRESS = re.compile(r"[\w.+'-]+@[\w-]+(\.[\w-]+)+")
_PUBLIC_LINK = re.compile(r"https?://[\w-]+(\.[\w-]+)+(:\d+)?([/?#][^\s<>`]*)?", re.IGNORECASE)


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
    database_url: URL = Field(URL.create("sqlite", database=DEFAULT_FILE), alias="DATABASE_URL")
    backup_folder: Path | None = None
    shard_count: int | None = Field(None, ge=1, le=MAX_SHARDS)
    shard_ids: tuple[int, ...] | None = None
    computer_delay_seconds: float = Field(1.5, ge=0, le=60)
    discord_api_url: HttpUrl | None = None
    requests_per_second: int = Field(50, ge=1)
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)
    ] = "INFO"
    monitor_port: int | None = Field(None, ge=1, le=65535)
    monitor_host: IPvAnyAddress = IPv4Address("127.0.0.1")
    https_proxy: AnyHttpUrl | None = Field(None, alias="HTTPS_PROXY")
    no_proxy: str | None = Field(None, alias="NO_PROXY")
    privacy_policy_url: str | None = Field(None, max_length=MAX_LINK_LENGTH)
    support_contact: str | None = Field(None, max_length=MAX_LINK_LENGTH)
    """Where players report a problem: a link or an email address."""

    @field_validator("token", mode="before")
    @classmethod
    def _clean_token(cls, token: str | None) -> str | None:
        if token is None:
            return None
        token = token.strip().strip(QUOTES).removeprefix("Bot ").strip()
        if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
            raise ValueError("has characters that no token has; copy it again from the portal")
        return token

    @field_validator("database_url", mode="before")
    @classmethod
    def _parse_database_url(cls, text: str | URL, info: ValidationInfo) -> URL:
        return parse_database_url(text, info.context or {})

    @field_validator("backup_folder", mode="before")
    @classmethod
    def _parse_backup_folder(cls, text: str | Path | None, info: ValidationInfo) -> Path | None:
        return parse_folder(str(text), info.context or {}) if text else None

    @field_validator("https_proxy", mode="before")
    @classmethod
    def _add_proxy_scheme(cls, text: object) -> object:
        return f"http://{text}" if isinstance(text, str) and "://" not in text else text

    @field_validator("privacy_policy_url")
    @classmethod
    def _parse_policy_link(cls, text: str | None) -> str | None:
        return text and _public_link(text, "https://example.com/privacy")

    @field_validator("support_contact")
    @classmethod
    def _parse_contact(cls, text: str | None) -> str | None:
        if text and _EMAIL_ADDRESS.fullmatch(address := text.strip("<>").removeprefix("mailto:")):
            return address
        return text and _public_link(text, "https://example.com/help or help@example.com")

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _parse_shard_ids(cls, text: object) -> object:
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
    def _check_shard_ids(self) -> Self:
        if self.shard_ids and max(self.shard_ids) >= (self.shard_count or 0):
            raise ValueError("CRAZY8_SHARD_IDS needs a CRAZY8_SHARD_COUNT above its highest id")
        return self

    @property
    def shard_share(self) -> float:
        """The fraction of the bot's shards that this process runs."""
        return len(self.shard_ids) / self.shard_count if self.shard_ids and self.shard_count else 1

    @property
    def secrets(self) -> list[str]:
        """The passwords in the settings' URLs, which must never be printed or logged."""
        url = self.database_url
        found = [url.password, *url.normalized_query.get("password", ())]
        for proxy in (self.discord_api_url, self.https_proxy):
            if proxy and proxy.password:
                found += [proxy.password, unquote(proxy.password)]
        return [secret for secret in found if secret]

    @property
    def cautions(self) -> list[str]:
        """Warnings about settings that are allowed but risky."""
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


def _public_link(text: str, example: str) -> str:
    """A web address that is safe to put in a message, with https:// added if it was left off."""
    link = text.strip("<>")
    link = link if "://" in link else f"https://{link}"
    if not _PUBLIC_LINK.fullmatch(link):
        raise ValueError(f"should look like {example}")
    return link
