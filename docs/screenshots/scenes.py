"""Positions worth a picture, each reached by playing the real bot from a fixed seed.

A scene yields a name, the person looking, and a message that they can see.
"""

from bot.app.demo.members import make_move
from bot.games.presence import GRACE_SECONDS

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


async def hero(room):
    await deal(room, computers=2, hand_size=7)
    person, table, hand = await play_until(room, is_lively)
    yield "hand", person, hand
    yield "table", person, table


async def menus(room):
    alice = room.people[0]
    await seat(room)
    yield "lobby", alice, room.channel.history(viewer=alice)[0]
    for command in ("help", "settings"):
        yield command, alice, (await room.run(alice, command)).response.message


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


async def endings(room):
    await deal(room, target=50)
    while await room.game():
        await move(room)
    *_, summary, closing = room.channel.history(viewer=room.people[0])
    yield "summary", room.people[0], summary
    yield "closing", room.people[0], closing


SEEDS = {hero: "9", menus: "0", big_hand: "0", chain: "48", endings: "0"}
"""Every scene, with a seed that soon reaches its position."""
