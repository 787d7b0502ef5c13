"""Positions worth a picture, each reached by playing the real bot from a fixed seed.

A scene yields a name, the person looking, and a message in their view of the channel.
"""

from engine.cards import EIGHTS
from engine.moves import DeclareSuit, PlayCard
from engine.opponents import Level, choose

BIG_HAND = 30


async def seat_view(room):
    """What the seat on turn knows."""
    match = (await room.game()).match
    return match.view(match.round.turn)


async def move(room):
    """Make a sensible move for whoever is on turn, and let the computer answer."""
    person = await room.on_turn()
    match choose(await seat_view(room), Level.NORMAL, "screenshots"):
        case PlayCard(card, suit):
            called = {"suit": suit.name.lower()} if suit else {}
            await room.run(person, "play", card=str(card), **called)
        case DeclareSuit(suit):
            await room.run(person, "declare-suit", suit=suit.name.lower())
        case other:
            await room.run(person, str(other))
    room.dismiss(person)


async def play_until(room, wanted):
    """Play until a person's view is the one wanted, and open their hand."""
    while not wanted(await seat_view(room)):
        await move(room)
    person = await room.on_turn()
    await room.open_hand(person)
    *_, table, hand = room.channel.history(viewer=person)
    return person, table, hand


def is_lively(view):
    """A turn in mid-round with a choice of cards, one of them an eight."""
    playable = set(view.playable)
    return (
        any(step.seat == view.seat for step in view.public.history)
        and len(view.hand) >= 6
        and playable & EIGHTS
        and playable - EIGHTS
    )


async def hero(room):
    await room.seat(hand_size=7)
    await room.deal()
    person, table, hand = await play_until(room, is_lively)
    yield "table", person, table
    yield "hand", person, hand


async def menus(room):
    alice = room.people[0]
    await room.seat()
    yield "lobby", alice, room.channel.last_message
    for command in ("help", "settings"):
        yield command, alice, (await room.run(alice, command)).response


async def big_hand(room):
    await room.seat(rules="traditional", hand_size=7)
    await room.deal()
    person = await room.on_turn()
    while len((await seat_view(room)).hand) < BIG_HAND:
        room.dismiss(person)
        hand = (await room.run(person, "draw")).response
    yield "hand-30", person, hand


async def chain(room):
    await room.seat(rules="chaining")
    await room.deal()
    person, table, hand = await play_until(room, lambda view: view.public.chain >= 4)
    yield "chain-table", person, table
    yield "chain-hand", person, hand


async def endings(room):
    await room.seat(target=50)
    await room.deal()
    while await room.game():
        await move(room)
    *_, summary, closing = room.channel.history(viewer=room.people[0])
    yield "summary", room.people[0], summary
    yield "closing", room.people[0], closing


SEEDS = {hero: "9", menus: "0", big_hand: "0", chain: "48", endings: "0"}
"""Every scene, with a seed that soon reaches its position."""
