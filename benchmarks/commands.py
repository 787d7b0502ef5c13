"""Time to answer for every command, autocomplete and kind of button, on the real process.

Small is one person in one new two-player game. Large is a person in 50 games, at a table of seven,
holding 40 cards in round 101. Each figure is the median over fresh scenes, after one to warm up.
A small review is of a default match for two, and a large one of 200 rounds for seven. A large solo
game is against six computers, and a large daily result has a 1,000-day streak and 5,000 rivals.

python -m benchmarks.commands [--scenes 9]
"""

import asyncio
import statistics
import time
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import click

from benchmarks.club import time_club
from benchmarks.coaching_buttons import Coached, set_coached, time_coaching
from benchmarks.load import fast_discord
from benchmarks.playing_alone import store_daily_records, time_playing_alone
from benchmarks.stored_games import dealt_game, store
from bot.games import moves, timing
from bot.games.game import Game
from bot.games.people import Person
from bot.games.setup import HouseRules, Setup
from engine.cards import EIGHTS
from engine.moves import DRAW
from engine.opponents import Level, choose
from engine.rules import MAX_PLAYERS
from engine.views import SeatView
from tests.loopback import Channel, Interaction, Loopback, Message, User
from tests.loopback.forms import controls

SETUP = Setup("traditional", house=HouseRules(target=10**6))
SIZES = {"small": (2, 1, 7, 1), "large": (7, 101, 40, 50)}
"""Players, round, cards in hand and games."""


@dataclass
class Scene:
    """A person on turn with an eight in hand, their table, and every game they are in."""

    user: User
    other: User
    channel: Channel
    games: list[Game]


def on_turn(game: Game) -> SeatView:
    """What the player on turn sees."""
    return game.match.view(game.match.round.turn)


def set_scene(loopback: Loopback, players: int, round_number: int, cards: int, count: int) -> Scene:
    """Play a game up to the size wanted."""
    guild = loopback.add_guild()
    users = [guild.add_member(f"Player {n}", manage_guild=True) for n in range(players)]
    ids, channel, now = [user.id for user in users], guild.add_channel(), time.time()
    while True:
        game = dealt_game(guild.id, channel.id, ids, SETUP, now)
        while game.match.checkpoint.round_number < round_number:
            moves.play(game, choose(on_turn(game), Level.EASY, str(game.match.step)), now)
        while len(on_turn(game).hand) < cards:
            moves.play(game, DRAW, now)
        if EIGHTS.intersection(on_turn(game).hand):
            break
    turn = on_turn(game).seat
    timing.settle(game, timing.Moment(now, {n: Person(n) for n in ids}, 0, 0))
    Message(channel, {"content": "the table"}, {})
    # Someone else hosts these, or the person would be refused another table.
    # It also seats them under other names, so their first report has 49 tables to correct.
    rest = ids[turn + 1 :] + ids[: turn + 1]
    others = [
        dealt_game(guild.id, guild.add_channel().id, rest, SETUP, now) for _ in range(count - 1)
    ]
    return Scene(users[turn], users[turn - 1], channel, [game, *others])


def set_coached_scene(loopback: Loopback, size: str) -> Coached:
    """The same position for another person, whose opponents are computers."""
    players, round_number, cards, _ = SIZES[size]
    scene = set_scene(loopback, players, round_number, cards, 1)
    return set_coached(size, scene.user, scene.channel, scene.games[0])


async def act_out(
    size: str, scene: Scene, game_id: int, coached: Coached, finished_id: int
) -> dict[str, float]:
    """Use everything once, and return the milliseconds until each was answered in full."""
    user, other, channel, took = scene.user, scene.other, scene.channel, {}

    async def timed(name: str, interaction: Interaction) -> Any:
        answer = await (
            interaction if "autocomplete" in name or "menu" in name else interaction.answer()
        )
        took[name] = 1000 * (interaction.world.now() - interaction.sent_at)
        assert "went wrong" not in getattr(answer, "content", ""), name
        # Let the messages that follow go out, so that they aren't charged to the next answer.
        requests = None
        while requests != (requests := interaction.world.count()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        return answer

    async def slash(
        command: str, who: User = user, where: Channel = channel, **options: Any
    ) -> Any:
        name = " ".join((command, *options, *(["(in a DM)"] if where is who.dm else [])))
        full = f"crazy8{command}" if command.startswith("-") else f"crazy8 {command}"
        return await timed(name, who.slash(where, full, **options))

    hand = await slash("hand")
    await timed("autocomplete card", user.autocomplete(channel, "crazy8 play", card=""))
    await timed("autocomplete card (in a DM)", user.autocomplete(user.dm, "crazy8 play", card="8"))
    await timed("autocomplete zone", user.autocomplete(channel, "crazy8 settings", time_zone="a"))
    await slash("hand", where=user.dm)
    for command in (
        "table",
        "rules",
        "help",
        "games",
        "leaderboard",
        "stats",
        "history",
        "privacy",
    ):
        await slash(command)
    await slash("history", match=game_id)
    await slash("history", match=game_id, transcript=True)
    await slash("privacy", action="export")
    await timed("settings button", user.click(await slash("settings"), "Global leaderboard"))
    await timed("My hand button", user.click(channel.messages[-1], "My hand"))
    await timed("move button", user.click(hand, "Draw"))
    await slash("draw")
    await slash("pass")
    eight = min(EIGHTS.intersection(on_turn(scene.games[0]).hand))
    await slash("play", card=str(eight))
    await slash("declare-suit", suit="hearts")
    await time_club(channel, game_id, timed)
    for command in ("pause", "resume", "end"):
        await slash(command)
    await timed("Leave the match button", user.click(await slash("leave"), "Leave the match"))
    spare = channel.guild.add_channel()
    await slash("start", where=spare)
    await slash("join", other, spare)
    await slash("add-computer", where=spare)
    lobby = await spare.messages.wait_for(lambda message: message.buttons("c8:deal"))
    await timed("lobby menu", user.select(lobby, "quickly"))
    editor = await timed("House rules button", user.click(lobby, "House rules"))
    await timed("editor's menu", user.select(editor, "party"))
    panel = await timed("More button", user.click(lobby, "More"))
    await timed("host's menu, length", user.select(panel, "rounds-3"))
    panel = await timed("Invite or remove button", user.click(panel, "Invite or remove"))
    await timed("host's menu, level", user.select(panel, "Pip easy"))
    await timed("host's menu, remove", user.select(panel, "Pip"))
    picked = [channel.guild.add_member(f"Guest {n}") for n in range(MAX_PLAYERS - 1)]
    picker = next(c["custom_id"] for c in controls(panel.components) if "invite" in c["custom_id"])
    await timed("host's menu, invite", user.pick(panel, *picked, custom_id=picker))
    await spare.messages.wait_for(lambda message: "invites you" in message.content)
    await timed("invitation-only button", user.click(panel, "Make it invitation-only"))
    guests = [channel.guild.add_member(name) for name in ("Ada", "Dora")]
    for guest in guests:
        await slash("start", where=spare, invite=guest)
    await slash("deal", where=spare)
    for guest, answer in zip(guests, ("Admit", "Decline"), strict=True):
        await slash("join", guest, spare)
        request = await user.inbox.wait_for(lambda m, g=guest: f"{g.name} asks" in m.content)
        await timed(f"{answer} button", user.click(request, answer))
    await timed("Cancel button", user.click(await slash("leave", where=spare), "Cancel"))
    await slash("away", days=1)
    await slash("-admin defaults", rules="party")
    await slash("-admin season")
    await slash("-admin end", where=spare)
    await slash("-admin tournament", where=spare, name="Cup", starts="in 2 hours")
    sign_up = await spare.messages.wait_for(lambda message: message.buttons("c8:enter"))
    entrants = [user, other, channel.guild.add_member("Third"), channel.guild.add_member("Fourth")]
    for entrant in entrants:
        await timed("Enter button", entrant.click(sign_up, "Enter"))
    await timed("Withdraw button", user.click(sign_up, "Withdraw"))
    await timed("Begin button", user.click(await user.click(sign_up, "Begin").answer(), "Begin"))
    await spare.messages.wait_for(lambda message: message.buttons("c8:standings"))
    await timed("Standings button", other.click(sign_up, "Standings"))
    await timed(
        "Call it off button",
        user.click(await user.click(sign_up, "Cancel").answer(), "Call it off"),
    )
    asked = await slash("privacy", action="delete")
    await timed("Delete button", user.click(asked, custom_id=f"c8:erase:{user.id}"))
    await time_playing_alone(size, other, channel, timed)
    whole_review = await time_coaching(coached, finished_id, timed)
    return took | whole_review


async def run(count: int) -> None:
    times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    async with fast_discord() as loopback:
        scenes = [
            (size, set_scene(loopback, *SIZES[size])) for _ in range(count + 1) for size in SIZES
        ]
        bot = await loopback.process("bot", "run")
        games = [game for _, scene in scenes for game in scene.games]
        tables = {scene.channel.id: scene.channel.messages[-1].id for _, scene in scenes}
        coached = [set_coached_scene(loopback, size) for size, _ in scenes]
        first_finished = len(games) + 1
        games += [one.finished for one in coached] + [one.solo for one in coached]
        tables |= {one.channel.id: one.channel.messages[-1].id for one in coached}
        await store(bot.database, games, table_ids=tables)
        large = [(scene.other, scene.channel) for size, scene in scenes if size == "large"]
        store_daily_records(bot.database, large)
        await bot.start()
        game_id = 1
        for number, (size, scene) in enumerate(scenes):
            took = await act_out(size, scene, game_id, coached[number], first_finished + number)
            for name, milliseconds in took.items():
                times[name][size].append(milliseconds)
            game_id += len(scene.games)
    medians = {
        name: [statistics.median(by[size][1:]) for size in SIZES] for name, by in times.items()
    }
    print(f"{'ms to answer':32}   small   large")
    for name, (small, large) in sorted(medians.items(), key=lambda row: -row[1][1]):
        print(f"{name:32}{small:8.1f}{large:8.1f}")


@click.command(help=__doc__)
@click.option("--scenes", default=9)
def main(scenes: int) -> None:
    asyncio.run(run(scenes))


if __name__ == "__main__":
    main()
