"""Simulated members, who enter a tournament and play it with the commands that anyone would use."""

from collections.abc import Sequence

import simcord

from bot.app.demo.room import Room
from bot.games.game import Game
from bot.games.status import Status
from engine.moves import Call, DeclareSuit, PlayCard
from engine.opponents import Level, choose

NAMES = ("Carmen", "Dev", "Emeka", "Freya", "Goran", "Hana", "Ines")
TOPIC = "Click Enter and Begin to play, or only Begin to watch. The other entrants are simulated."
THINKING_SECONDS = 1.0


class Members:
    """They make one move at each table, every so often."""

    def __init__(self, room: Room, members: Sequence[simcord.MemberActor]) -> None:
        self._room = room
        self._by_id = {member.id: member for member in members}
        self._played_at = room.env.now()

    async def play(self) -> None:
        """Move wherever it is a member's turn, unless they are still thinking."""
        room = self._room
        if (room.env.now() - self._played_at).total_seconds() < THINKING_SECONDS:
            return
        self._played_at = room.env.now()
        threads = {t.id: t for channel in room.guild.channels.values() for t in channel.threads}
        for game in await room.bot.core.games.in_server(room.guild.id):
            member = self._by_id.get(game.waiting_on or 0)
            if member and game.status is Status.PLAYING:
                await make_move(member, threads[game.place.channel_id], game)


async def make_move(person: simcord.MemberActor, where: simcord.ChannelHandle, game: Game) -> None:
    """Type the move that the `normal` computer would make with the cards of the person on turn."""
    match choose(game.match.view(game.match.round.turn), Level.NORMAL, "demo"):
        case PlayCard(card, None):
            await person.slash(where, "crazy8 play", card=str(card))
        case PlayCard(card, suit) if suit:
            await person.slash(where, "crazy8 play", card=str(card), suit=suit.name.lower())
        case DeclareSuit(suit):
            await person.slash(where, "crazy8 declare-suit", suit=suit.name.lower())
        case Call():
            await person.slash(where, "crazy8 play", card="call")
        case draw_or_pass:
            await person.slash(where, f"crazy8 {draw_or_pass}")


async def open_tournament(room: Room, organiser: simcord.MemberActor) -> Members:
    """Post a short tournament's sign-up in a channel of its own, with every member entered."""
    env, guild = room.env, room.guild
    channel = guild.create_text_channel("tournament", topic=TOPIC)
    members = [guild.add_member(env.create_user(name)) for name in NAMES]
    # The organiser is a moderator for this one command, and may press Begin ever after.
    moderating = (guild.id, organiser.id, guild.roles["Moderators"].id)
    env.backend.add_member_role(*moderating)
    await organiser.slash(channel, "crazy8-admin tournament", name="Club Cup", stages=2, rounds=1)
    env.backend.remove_member_role(*moderating)
    room.dismiss(organiser, channel)
    for member in members:
        await member.click(channel.history()[0], label="Enter")
    return Members(room, members)
