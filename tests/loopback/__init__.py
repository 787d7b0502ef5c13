"""A small Discord on 127.0.0.1, gateway and REST, for testing a real bot process.

async with Loopback() as loopback:
    guild = loopback.add_guild()
    channel = guild.add_channel()
    alice, bob = guild.add_member("alice"), guild.add_member("bob")
    bot = await loopback.start("benchmarks.floor")

    await alice.slash(channel, "table", rival=bob)
    loopback.inject(502, SEND, channel=bob.dm, times=1)
    click = await alice.click(await alice.prompt(), "Draw")
    assert click.acknowledged
    await bob.prompt()

    await bot.kill()
    await bot.start()
    assert not loopback.violations
"""

from .channels import Channel
from .faults import Fault
from .guilds import Guild
from .interactions import Interaction
from .messages import Message
from .process import BotProcess
from .rest import (
    ACTIVE_THREADS,
    CALLBACK,
    DELETE,
    EDIT,
    EDIT_REPLY,
    EDIT_THREAD,
    FOLLOW_UP,
    GIVE_ROLE,
    OPEN_DM,
    SEND,
    START_THREAD,
    SYNC,
    Request,
)
from .server import Loopback
from .users import User
from .waiting import until

__all__ = [
    "ACTIVE_THREADS",
    "CALLBACK",
    "DELETE",
    "EDIT",
    "EDIT_REPLY",
    "EDIT_THREAD",
    "FOLLOW_UP",
    "GIVE_ROLE",
    "OPEN_DM",
    "SEND",
    "START_THREAD",
    "SYNC",
    "BotProcess",
    "Channel",
    "Fault",
    "Guild",
    "Interaction",
    "Loopback",
    "Message",
    "Request",
    "User",
    "until",
]
