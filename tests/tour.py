"""Bob uses every feature, leaving some of each finished and some in flight.

Tests of the whole database start from here, so a feature that stores anything adds a step.
"""

import discord

from bot.features.daily import yardstick
from bot.games import results
from tests.features.club.organiser import close_season, set_club
from tests.features.tournaments.conftest import Cup
from tests.play.test_house_rules import Editor
from tests.solo.alone import Alone, in_dm

SHORT = {"rounds": 1, "hand_size": 2, "auto_play": "off"}


async def use_every_feature(world):
    async def hard_score(workers, seed):
        return 31

    world.monkeypatch.setattr(yardstick, "hard_score", hard_score)
    for step in (
        settings,
        house_rules,
        club,
        tournaments,
        tables,
        threads,
        playing_alone,
        leaving_things_open,
    ):
        await step(world)
        await world.wait(1)


async def new_table(world, host, *guests, channel=None, deal=True, **options):
    channel = channel or world.guild.create_text_channel("table")
    await world.run(host, "start", channel, **(SHORT | options))
    for guest in guests:
        await world.run(guest, "join", channel)
    world.game_id = await world.bot.core.games.id_in_channel(channel.id)
    if deal:
        await world.run(host, "deal", channel)
    return channel


async def play_out(world, channel):
    await world.finish(lambda: world.type_move(channel))
    await world.wait(1)


async def settings(world):
    await world.run(world.bob, "settings", global_board=True, time_zone="Europe/Paris")
    await world.forge(world.bob, "c8:daily-reminder:1")
    await world.forge(world.bob, "c8:table-alert:1")


async def house_rules(world):
    channel = await new_table(world, world.bob, world.alice, deal=False)
    opened = await world.press(world.bob, world.public(channel)[-1], "House rules")
    editor = Editor(world.bob, opened)
    await editor.tap("Mau-Mau", "Nines", "Reverse")
    await editor.save("Bob's rules")
    await world.run(world.bob, "deal", channel)


async def club(world):
    powers = discord.Permissions(manage_guild=True, manage_roles=True)
    staff = world.guild.create_role("Staff", permissions=powers)
    role = world.guild.create_role("Champion")
    await world.env.settle()
    guild = world.bot.get_guild(world.guild.id)
    await (await guild.fetch_member(world.bob.id)).add_roles(discord.Object(staff.id))
    channel = world.guild.create_text_channel("results")
    await set_club(world, world.bob, results=channel, champion=role, monthly_seasons=True)


async def tables(world):
    alice, bob, carol = world.people[:3]
    winner = None
    while winner != bob.id:
        await play_out(world, await new_table(world, bob, alice))
        game = await world.game()
        winner = game.seats[results.standings(game)[0].seat].user_id
        await close_season(world)
    await play_out(world, await new_table(world, alice, bob))
    await world.forge(alice, f"c8:rematch:{world.game_id}")
    left = await new_table(world, alice, bob, carol)
    await world.press(bob, (await world.run(bob, "leave", left)).response, "Leave the match")
    await play_out(world, left)


async def threads(world):
    """Bob's thread outlasts his seat in it, and other people's games are played there."""
    busy = await new_table(world, world.carol, world.dave)
    offer = await world.run(world.bob, "start", busy, **SHORT)
    await world.press(world.bob, offer.response, "New table in a thread")
    (thread,) = busy.threads
    for member in (world.alice, world.carol):
        await world.run(member, "join", thread)
    await world.run(world.bob, "leave", thread)
    world.game_id = await world.bot.core.games.id_in_channel(thread.id)
    await world.run(world.alice, "deal", thread)
    await play_out(world, thread)
    await world.run(world.carol, "daily", thread)
    await new_table(world, world.alice, world.carol, channel=thread)


async def playing_alone(world):
    await (await in_dm(world, world.bob, **SHORT)).finish()
    await (await in_dm(world, world.bob)).move()
    await (await in_dm(world, world.alice)).move()
    await Alone(world, world.bob, await world.run(world.bob, "daily")).finish()
    await (await in_dm(world, world.alice, "daily")).move()


async def tournaments(world):
    cup = Cup(world)
    await cup.begin(3, name="Finished Cup", stages=1)
    await cup.play_stage()
    stage = await cup.begin(7, name="Running Cup", stages=2)
    await cup.play_table(stage.stage_tables[0])
    moderator, world.moderator = world.moderator, world.bob
    await cup.open(3, name="Weekly Cup", starts="in 2 hours", repeat=True)
    world.moderator = moderator


async def leaving_things_open(world):
    alice, bob, carol, dave = world.people[:4]
    await world.run(bob, "join", await new_table(world, alice, carol, rounds=3))
    await new_table(world, dave, deal=False, invite=bob)
    await new_table(world, bob, dave, deal=False)
    await world.run(bob, "pause", await new_table(world, bob, carol, dave))
    await alice.context_menu(world.guild.create_text_channel("duel"), "Challenge", bob)
    await bob.context_menu(world.guild.create_text_channel("duel"), "Challenge", carol)
    await world.admin("leaderboard", remove=bob)
    await world.run(bob, "away", days=2)
