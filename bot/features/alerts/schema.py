"""Who has asked to hear of a channel's tables."""

from sqlalchemy import BigInteger, Column, Double, Integer, Table

from bot.storage.schema import metadata

alerts = Table(
    "table_alerts",
    metadata,
    # A channel stands for its public threads too.
    Column("channel_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("guild_id", BigInteger, nullable=False, index=True),
    Column("alerted_at", Double, nullable=False, server_default="0"),
    # The table that they are being told of, until the message is known to be sent.
    Column("pending_game_id", Integer),
)
