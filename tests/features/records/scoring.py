"""Matches that end at once with chosen totals, recorded by the bot's own commit."""

import itertools
from dataclasses import replace

from bot import clock
from bot.delivery.api import DiscordApi
from bot.features.records.service import RecordService
from bot.games import lobby, moves, results
from bot.games.people import Player
from bot.games.place import Place
from bot.games.seats import Seat
from bot.games.setup import Setup
from bot.games.status import Ending
from bot.outbox.record import CHANNEL, MessageKind, Outbox, PendingMessage
from bot.storage.games import GameStore
from engine.match import Match
from engine.opponents import Level
from tests.world import said

COMPUTER, NORMAL, HARD = Player(0, "Pip"), Player(0, "Dot"), Player(0, "Ace")
_LEVELS = {"Pip": Level.EASY, "Dot": Level.NORMAL, "Ace": Level.HARD}
_channels = itertools.count(1)


def records(world):
    return world.bot.services.features[RecordService]


def take_everyone_for_a_member(world):
    """Let made-up players stay on the boards, though the server has never heard of them."""

    async def is_member(api, guild_id, user_id):
        return True

    world.monkeypatch.setattr(DiscordApi, "is_member", is_member)


def player(who):
    return Player(who.id, who.name)


async def dealt(core, guild_id, totals, rules="classic"):
    """Store a running match in which {player: total} sit in that order. It owes no message."""
    place = Place(guild_id, next(_channels), "Card Club", "elsewhere", "en")
    if guild_id is None:
        place = Place.dm(next(iter(totals)).id, place.channel_id, "en")
    game = lobby.open_lobby(place, player(next(iter(totals))), Setup(rules), [], clock.now())
    game.seats = tuple(
        Seat(who.name, level=_LEVELS[who.name])
        if not who.id
        else Seat(who.name, who.id, has_moved=True)
        for who in totals
    )
    lobby.deal(game, game.seats[0].user_id, clock.now())
    game.match = Match(replace(game.checkpoint, totals=tuple(totals.values())))
    game.set_match(game.match)
    game.events = ()
    # A table that is for ever being sent keeps later ones from the made-up channel.
    outbox = Outbox(pending={CHANNEL: PendingMessage(MessageKind.EDIT, 0, due_at=1e12)})
    async with core.database.write() as connection:
        return (await GameStore(core.database).insert(connection, game, outbox)).game


async def finish(core, game, ending=Ending.TARGET):
    def end(game):
        results.end(game, ending, clock.now())
        game.events = ()

    return (await core.games.change(game.id, end)).game


async def score(world, totals, rules="classic", guild=None, times=1):
    """Record a match that ended on {player: total}."""
    core = world.bot.core
    for _ in range(times):
        game = await finish(core, await dealt(core, (guild or world.guild).id, totals, rules))
    return game


async def deal_in_earnest(world, *hands, **options):
    """Deal a rigged match that counts for everyone, as if each had already made a move."""

    def credit(game):
        for number, seat in enumerate(game.seats):
            game.update_seat(number, has_moved=seat.level is None)

    await world.deal_rigged(*hands, **options)
    await world.bot.core.games.change(world.game_id, credit)
    await world.env.settle()


async def play_out(world):
    """Play the open match to its end in one commit."""

    def play(game):
        while not game.status.over:
            moves.play(game, game.match.view(game.match.round.turn).choices[0], world.now)

    game = (await world.bot.core.games.change(world.game_id, play)).game
    await world.env.settle()
    return game


async def score_in_dm(world, totals):
    return await finish(world.bot.core, await dealt(world.bot.core, None, totals))


async def board(world, member=None, channel=None, **options):
    return ranked(await world.ask(member or world.alice, "leaderboard", channel, **options))


async def close_season(world):
    question = await world.moderator.slash(world.channel, "crazy8-admin season")
    return await world.press(world.moderator, question.response, "Close the season")


async def erase(world, member):
    question = await world.run(member, "privacy", action="delete")
    return said(await world.press(member, question.response, "Delete everything"))


async def choose(member, answer, label):
    """Pick an option from one of an answer's menus."""
    message = answer.response.message
    for row in message.components:
        for option in getattr(row.children[0], "options", ()):
            if option.label == label:
                return await member.select(
                    message, [option.value], custom_id=row.children[0].custom_id
                )
    raise LookupError(label)


def ranked(text):
    """The lines of a board that name a player, without their bold marks."""
    return [line.replace("**", "") for line in text.splitlines() if line[:1] in [*"🥇🥈🥉`"]]


def second_server(world, *members):
    """Another server's channel, and these people as its members."""
    guild = world.env.create_guild("Other Club")
    channel = guild.create_text_channel("cards")
    return guild, channel, *(guild.add_member(member.user) for member in members)


async def download(result):
    """The one file of a private answer."""
    assert result.response.ephemeral or result.response.message.guild is None
    (file,) = result.response.attachments
    return (await file.read()).decode()
