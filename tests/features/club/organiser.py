"""What a server's organisers do by hand, on simcord."""

import asyncio

import discord

from tests.features.records import scoring
from tests.world import said


def hidden_channel(world, name="staff", *, from_=None, seen_by=None):
    """A channel that everyone, or just one role or member, is kept out of."""
    allowed = [world.guild.roles[world.bot.user.name], *(seen_by or ())]
    overwrites = {who: discord.PermissionOverwrite(view_channel=True) for who in allowed}
    overwrites[from_ or world.guild.default_role] = discord.PermissionOverwrite(view_channel=False)
    return world.guild.create_text_channel(name, overwrites=overwrites)


def channel_denying(world, who, *permissions):
    overwrite = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
    return world.guild.create_text_channel("limited", overwrites={who: overwrite})


def bot_role(world):
    return world.guild.roles[world.bot.user.name]


async def thread_in(world, channel, *, private=False, members=()):
    """A thread that Alice made."""
    backend = world.env.backend
    thread = backend.create_thread(channel.id, "chat", world.alice.id, type=12 if private else 11)
    for member in (world.bot.user, *members):
        backend.add_thread_member(thread.id, member.id)
    await world.env.settle()
    return next(handle for handle in channel.threads if handle.id == thread.id)


def is_archived(world, thread):
    return world.env.backend.get_channel(thread.id).thread_metadata.archived


async def set_club(world, member=None, **options):
    member = member or world.moderator
    return said(await member.slash(world.channel, "crazy8-admin club", **options))


async def results_channel(world):
    channel = world.guild.create_text_channel("results")
    await set_club(world, results=channel)
    return channel


async def quick_match(world, channel=None, **options):
    """Alice beats Bob, or a computer, by 10 points in three moves."""
    await deal_quick_match(world, channel, **options)
    return await play_out(world, channel)


async def deal_quick_match(world, channel, **options):
    await world.deal_rigged("5H 6H", "KH KS", top="4H", rounds=1, channel=channel, **options)


async def play_out(world, channel):
    game = await world.finish(lambda: world.type_move(channel))
    await world.wait(0)
    return game


async def score(world, totals, **options):
    """Record a match. It runs as the bot, since simcord moves only the bot's own timers."""
    with world.env._bot_scope():
        recording = asyncio.create_task(scoring.score(world, totals, **options))
    await world.env.settle()
    return await recording


async def close_season(world, channel=None):
    asked = await world.moderator.slash(channel or world.channel, "crazy8-admin season")
    await world.press(world.moderator, asked.response, "Close the season")
    await world.wait(0)
