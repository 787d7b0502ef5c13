"""Deleting a person's or a server's data."""

from bot.dealer import Dealer


async def purge_removed_servers(dealer: Dealer) -> None:
    """Delete the data of servers that removed the bot 30 days ago. Runs at each heartbeat."""
