"""An errand to a person: a new DM, because an edit would not notify them."""

import discord

from bot import clock
from bot.delivery.failures import Code, passing
from bot.delivery.line import Line
from bot.delivery.payload import nonce
from bot.delivery.private import private_screen
from bot.render.voice import Icons, Voice
from bot.storage.people import PeopleStore
from bot.tables import departures, outbox
from bot.tables.game import Errand, Game, Kind
from bot.tables.people import Person
from bot.tables.upkeep import UseCase


async def send_notice(
    line: Line, icons: Icons, people: PeopleStore, game: Game, user_id: int, errand: Errand
) -> UseCase:
    """Send the DM, and return what to record about it."""

    def done(game: Game) -> None:
        outbox.finish(game, user_id, errand)

    def gone(game: Game) -> None:
        done(game)
        departures.drop(game, user_id, clock.now())

    if user_id in game.owed:
        return lambda game: outbox.overtake(game, user_id, errand)
    if outbox.outdated(game, user_id, errand.kind):
        return done
    person = await people.get(user_id)
    try:
        channel_id = await _send(line, icons, game, person, errand)
    except discord.HTTPException as error:
        if passing(error) or error.code == Code.INVALID_BODY:
            raise
        if error.code == Code.UNKNOWN_MESSAGE:
            return done
        if not game.status.over and await line.has_left_server(game, user_id):
            return gone
        await people.amend(user_id, dm_refused_at=clock.now(), dm_channel_id=None)
        return lambda game: outbox.give_up(game, user_id, errand)
    if channel_id != person.dm_channel_id or person.dm_refused_at:
        await people.amend(user_id, dm_channel_id=channel_id, dm_refused_at=None)
    return done


async def _send(line: Line, icons: Icons, game: Game, person: Person, errand: Errand) -> int:
    say = Voice.of(person, icons)
    note = "⏰ " + say("Your time is running out.") if errand.kind is Kind.REMINDER else None
    screen = private_screen(
        say, game, person, by_dm=True, note=note, recap=errand.kind is Kind.DEAL
    )
    key = nonce(game.opened_at, game.id, person.id, errand.kind.value, errand.revision)
    notify = errand.kind is not Kind.DEAL or game.waiting_on == person.id
    channel_id = person.dm_channel_id or await line.open_dm(person.id)
    await line.send(channel_id, screen, key, notify=notify)
    return channel_id
