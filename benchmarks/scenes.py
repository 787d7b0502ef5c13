"""The people and games with which `benchmarks.actions` uses every command and button.

Small is one person in one new two-player game. Large is a person in 50 games, at a table of seven,
holding 40 cards in round 101. A small review is of a default match for two, and a large one of 200
rounds for seven.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import URL

from benchmarks.stored_games import dealt_game, play_out, store_at
from bot.games import moves, timing
from bot.games.game import Game
from bot.games.house_rules import HouseRules
from bot.games.people import Person
from bot.games.seats import Seat
from bot.games.setup import Setup
from engine.cards import Card
from engine.moves import DRAW
from engine.opponents import Level, choose
from engine.views import SeatView
from tests.loopback import Channel, Message, User
from tests.loopback.guilds import Guild

SETUP = Setup("traditional", house=HouseRules(target=10**6))
SIZES = {"small": (2, 1, 7, 1, None), "large": (7, 101, 40, 50, 200)}
"""Players, round, cards in hand, games, and the rounds of the match to review."""
ACTORS = 20


@dataclass
class Scene:
    """Everyone in it may manage the server."""

    size: str
    channel: Channel
    user: User
    """On turn at the channel's table, with an eight in hand."""
    games: list[Game]
    """Every game that they are in, the channel's first."""
    finished: Game
    """A match that they have played."""
    leaver: User
    """In as many games as they are, and with no past. This one exports and deletes their data."""
    pupil: User
    """In the same position as they are, but against computers."""
    lesson: Channel
    extras: list[User]
    """People with no game."""
    stored: list[Game]

    @property
    def guild(self) -> Guild:
        """The server."""
        return self.channel.guild


def on_turn(game: Game) -> SeatView:
    """What the player on turn sees."""
    return game.match.view(game.match.round.turn)


def wilds_held(game: Game) -> list[Card]:
    """The eights of the player on turn."""
    view = on_turn(game)
    return [card for card in view.hand if card in view.seat_rules.wilds]


def set_scene(size: str, guild: Guild, members: Sequence[User]) -> Scene:
    """Play games up to the size wanted, among the first `ACTORS` of a server's members."""
    players, round_number, cards, count, reviewed_rounds = SIZES[size]
    seated, (pupil, *extras), now = members[:players], members[players:ACTORS], time.time()
    ids, channel, lesson = [user.id for user in seated], guild.add_channel(), guild.add_channel()
    game = _in_position(guild.id, channel.id, ids, round_number, cards)
    turn, leaver = on_turn(game).seat, guild.add_member("Leaver")
    # Someone else hosts these, or the person would be refused another table.
    # It also seats them under other names, so their first report has 49 tables to correct.
    rest = ids[turn + 1 :] + ids[:turn]
    others, leavers = (
        [dealt_game(guild.id, guild.add_channel().id, [*rest, last], SETUP, now) for _ in range(n)]
        for last, n in ((ids[turn], count - 1), (leaver.id, count))
    )
    seats = [Seat("Pip", level=Level.NORMAL)] * players
    seats[turn] = replace(game.seats[turn], user_id=pupil.id)
    place, clock = (
        replace(game.place, channel_id=lesson.id),
        replace(game.clock, waiting_on=pupil.id),
    )
    alone = replace(game, seats=tuple(seats), place=place, clock=clock)
    setup = Setup(house=HouseRules(rounds=reviewed_rounds))
    finished = play_out(dealt_game(guild.id, channel.id, ids, setup, now), now)
    for shown_in in (channel, lesson):
        Message(shown_in, {"content": "the table"}, {})
    games, stored = [game, *others], [finished, game, *others, *leavers, alone]
    return Scene(
        size, channel, seated[turn], games, finished, leaver, pupil, lesson, extras, stored
    )


async def store_scenes(url: URL, scenes: Sequence[Scene]) -> None:
    """Put the scenes' games in a database."""
    tables = {c.id: c.messages[-1].id for scene in scenes for c in (scene.channel, scene.lesson)}
    await store_at(url, [game for scene in scenes for game in scene.stored], table_ids=tables)


def _in_position(guild_id: int, channel_id: int, ids: list[int], number: int, cards: int) -> Game:
    now = time.time()
    while True:
        game = dealt_game(guild_id, channel_id, ids, SETUP, now)
        while game.match.checkpoint.round_number < number:
            moves.play(game, choose(on_turn(game), Level.EASY, str(game.match.step)), now)
        while len(on_turn(game).hand) < cards:
            moves.play(game, DRAW, now)
        if wilds_held(game):
            timing.settle(game, timing.Moment(now, {n: Person(n) for n in ids}, 0, 0))
            game.events = ()
            return game
