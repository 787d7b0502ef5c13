"""A club's command and buttons, for `benchmarks.commands`."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.features.records.leaderboards.button_ids import board_token
from bot.features.records.leaderboards.model import Board
from bot.render.screen import action_id
from tests.loopback import Channel, Interaction


async def time_club(
    channel: Channel, game_id: int, timed: Callable[[str, Interaction], Awaitable[Any]]
) -> None:
    """Use each once through `timed`, as a newcomer to a channel that holds a game."""
    guild = channel.guild
    guild.grant_bot(manage_roles=True)
    organiser = guild.add_member("Organiser", manage_guild=True, manage_roles=True)
    settings = {"results": channel, "monthly_seasons": True, "champion": guild.add_role()}
    await timed("-admin club", organiser.slash(channel, "crazy8-admin club", **settings))
    await timed("games (others' tables)", organiser.slash(channel, "crazy8 games"))
    offer = await timed("start (busy channel)", organiser.slash(channel, "crazy8 start"))
    await timed("New table in a thread button", organiser.click(offer, "New table in a thread"))
    sheet = await organiser.slash(channel, "crazy8 history", match=game_id).answer()
    subjects = {
        "sheet": (game_id, 0),
        "board": (0, board_token(Board())),
        "record": (organiser.id,),
    }
    for kind, arguments in subjects.items():
        press = organiser.click(sheet, custom_id=action_id("share", kind, *arguments))
        assert "Shared" in (await timed(f"Share button, {kind}", press)).content
