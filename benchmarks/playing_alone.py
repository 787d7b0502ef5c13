"""Solo games and the daily deal, for `benchmarks.commands`."""

import sqlite3
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from bot.features.daily.model import day_at
from tests.loopback import Channel, Interaction, Message, User

Timed = Callable[[str, Interaction], Awaitable[Any]]
SOLO_OPTIONS: dict[str, dict[str, Any]] = {"small": {}, "large": {"computers": 6, "hand_size": 14}}
STREAK_DAYS = 1000
FINISHERS = 5000


def store_daily_records(path: Path, regulars: Sequence[tuple[User, Channel]]) -> None:
    """Give each person a long streak, and their server a crowd that has finished today's deal."""
    today = day_at(time.time())
    scores = [(number, today, number % 200 - 100) for number in range(1, FINISHERS + 1)]
    scores += [(u.id, today - ago, 0) for u, _ in regulars for ago in range(1, STREAK_DAYS + 1)]
    entries = [(today, c.guild.id, n) for _, c in regulars for n in range(1, FINISHERS + 1)]
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executemany(
            "INSERT INTO daily_attempts (user_id, day, score, game_id) VALUES (?, ?, ?, 0)", scores
        )
        connection.executemany(
            "INSERT INTO daily_entries (day, guild_id, user_id) VALUES (?, ?, ?)", entries
        )


async def time_playing_alone(size: str, user: User, channel: Channel, timed: Timed) -> None:
    """Use each command and button through `timed`. A move includes the computers' answers."""
    options = SOLO_OPTIONS[size]
    hand = await timed("start (in a DM)", user.slash(user.dm, "crazy8 start", **options))
    await timed("solo move button", user.click(hand, custom_id=_moves(hand)[0]))
    asked = await timed("start (in a DM), again", user.slash(user.dm, "crazy8 start", **options))
    hand = await timed("Begin again button", user.click(asked, "Begin again"))
    game_id = _moves(hand)[0].split(":")[2]
    ending = await _give_up(user, game_id)
    hand = await timed("Play again button", user.click(ending, "Play again"))
    await _give_up(user, _moves(hand)[0].split(":")[2])
    shown = await user.slash(channel, "crazy8 help").answer()
    await timed("Play alone button", user.click(shown, "Play alone"))

    hand = await timed("daily", user.slash(channel, "crazy8 daily"))
    while moves := _moves(hand):
        hand = await timed("daily, its last move", user.click(hand, custom_id=moves[0]))
    result = await timed("daily, its result", user.slash(channel, "crazy8 daily"))
    await timed("daily Share button", user.click(result, "Share"))


def _moves(message: Message) -> list[str]:
    return [button["custom_id"] for button in message.buttons("c8:move:")]


async def _give_up(user: User, game_id: str) -> Message:
    answer = await user.slash(user.dm, "crazy8 leave").answer()
    if answer.buttons("c8:leave:"):
        answer = await user.click(answer, custom_id=f"c8:leave:{game_id}").answer()
    return await user.click(answer, "Leave the match").answer()
