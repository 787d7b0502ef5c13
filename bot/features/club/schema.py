"""The tables of clubs."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, Table, Text, false

from bot.features.records.privacy.personal_tables import anonymised
from bot.storage.schema import metadata

clubs = Table(
    "clubs",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("discord_language", Text, nullable=False),
    Column("results_channel_id", BigInteger),
    Column("season_ends_at", Double, index=True),
    Column("role_id", BigInteger),
    Column("role_chosen_by", BigInteger, index=True, info=anonymised()),
    Column("role_confirmed", Boolean, nullable=False, server_default=false()),
    Column("restored", Boolean, nullable=False, server_default=false()),
)

# Whom the bot has given a role. It can't ask Discord who holds one without a privileged intent.
champions = Table(
    "champions",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("guild_id", BigInteger, primary_key=True, index=True),
    Column("role_id", BigInteger, primary_key=True),
)

club_duties = Table(
    "club_duties",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild_id", BigInteger, nullable=False, index=True),
    Column("action", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("queued_at", Double, nullable=False),
    sqlite_autoincrement=True,
)
