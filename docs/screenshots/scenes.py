"""Positions worth a picture, each reached by playing the real bot from a fixed seed.

A scene yields a name, the person looking, and a message that they can see.
"""

from bot.app.demo.members import THINKING_SECONDS, make_move, open_tournament
from bot.games.presence import GRACE_SECONDS
from tests.world import text_of

BIG_HAND = 30


async def seat_view(room):
    """What the seat on turn knows."""
    match = (await room.game()).match
    return match.view(match.round.turn)


async def seat(room, computers=1, **options):
    """Open a lobby with both people in it."""
    host, guest = room.people
    await room.run(host, "start", computers=computers, **options)
    await room.run(guest, "join")


async def deal(room, **options):
    await seat(room, **options)
    await room.run(room.people[0], "deal")


async def on_turn(room):
    game = await room.game()
    return next(person for person in room.people if person.id == game.waiting_on)


async def move(room):
    """Make a sensible move for whoever is on turn, and let the computers answer."""
    person = await on_turn(room)
    await make_move(person, room.channel, await room.game())
    room.dismiss(person, room.channel)


async def play_until(room, wanted):
    """Play until a person's view is the one wanted. Return them, the table and their DM."""
    while not wanted(await seat_view(room)):
        await move(room)
    person = await on_turn(room)
    await room.env.advance_time(GRACE_SECONDS + 1)
    return person, room.channel.history(viewer=person)[-1], room.keep_newest_dm(person)


def is_lively(view):
    """A turn in mid-round with a choice of cards, one of them an eight."""
    playable, wilds = set(view.playable), view.seat_rules.wilds
    return (
        any(step.seat == view.seat for step in view.public.history)
        and len(view.hand) >= 6
        and playable & wilds
        and len(playable - wilds) >= 2
    )


async def turn(room):
    await deal(room, computers=2, hand_size=7)
    person, table, hand = await play_until(room, is_lively)
    yield "turn", person, hand
    yield "table", person, table


async def menus(room):
    alice, morgan = room.people[0], room.moderator
    await seat(room)
    lobby = room.channel.history(viewer=alice)[0]
    yield "lobby", alice, lobby
    await room.run(alice, "start", rules="mau_mau")
    yield "editor", alice, (await alice.click(lobby, label="House rules")).response.message
    for command in ("help", "settings"):
        yield command, alice, (await room.run(alice, command)).response.message
    defaults = await morgan.slash(room.channel, "crazy8-admin defaults")
    yield "defaults", morgan, defaults.response.message


async def big_hand(room):
    await deal(room, rules="traditional", hand_size=7)
    person = await on_turn(room)
    while len((await seat_view(room)).hand) < BIG_HAND:
        room.dismiss(person, room.channel)
        hand = (await room.run(person, "draw")).response.message
    yield "hand-30", person, hand


async def chain(room):
    await deal(room, rules="chaining")
    person, table, hand = await play_until(room, lambda view: view.public.chain >= 4)
    yield "chain-table", person, table
    yield "chain-hand", person, hand


async def rivalry(room):
    """Two friends play three matches, the last two as rematches."""
    await deal(room, computers=0, rounds=1)
    for last in (False, False, True):
        while await room.game():
            await move(room)
        await room.env.advance_time(GRACE_SECONDS + 1)
        for person, label in () if last else zip(room.people, ("Rematch", "Accept"), strict=True):
            await person.user.click(room.keep_newest_dm(person), label=label)
    alice = room.people[0]
    yield "closing", alice, room.channel.history()[-1]
    yield "ending", alice, room.keep_newest_dm(alice)


async def tournament(room):
    alice = room.people[0]
    members = await open_tournament(room, organiser=alice)
    channel = room.guild.channels["tournament"]
    await room.env.advance_time(GRACE_SECONDS)
    yield "sign-up", alice, channel.history()[0]
    await alice.click(channel.history()[0], label="Begin")
    while "Final standings" not in text_of(channel.history()[0]):
        await room.env.advance_time(THINKING_SECONDS + 0.1)
        await members.play()
    await room.env.advance_time(GRACE_SECONDS)
    yield "standings", alice, channel.history()[0]
    yield "podium", alice, channel.history()[-1]


SEEDS = {turn: 9, menus: 0, rivalry: 0, tournament: 0, big_hand: 0, chain: 48}
"""Every scene, with the seed of its first deal, which soon reaches its position."""
