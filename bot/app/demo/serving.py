"""`crazy8 demo`: deal a game, show it, and keep it moving until told to stop."""

import asyncio
import signal
import threading
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta

import click

from bot.app.demo.members import Members, open_tournament
from bot.app.demo.room import Room, open_room
from bot.app.demo.window import Window
from bot.games.presence import SOLO_GRACE_SECONDS

TARGET = 50
COMPUTERS = 2
TICK_SECONDS = 0.1
COMPUTER_DELAY_SECONDS = 1.5
CLICK_SECONDS = COMPUTER_DELAY_SECONDS - 0.1
"""How long a click waits for the bot. Any longer, and it would wait for the computer's move too."""
LOOKING_AWAY = timedelta(seconds=SOLO_GRACE_SECONDS + 10)
"""How long before the page opens the cards were dealt."""
RULES_TOPIC = "Press Deal to play Mau-Mau, or House rules to pick another set or change any card."
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP")


async def serve(*, open_browser: bool) -> None:
    """Run until a signal, or until the page's End preview session is pressed."""
    stopped = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in signal.Signals:
        if number.name in _STOP_SIGNALS:
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopped.set))
    async with (
        open_room(wall_clock() - LOOKING_AWAY, COMPUTER_DELAY_SECONDS) as room,
        live_table(room, wall_clock) as window,
    ):
        click.echo(f"Crazy Eights is dealt at {window.url}")
        click.echo(f"You are {room.people[0].name}, against two computers. Ctrl-C quits.")
        if open_browser:
            # Some browsers don't return until they are closed.
            threading.Thread(target=webbrowser.open, args=(window.url,), daemon=True).start()
        closed = asyncio.create_task(window.wait_closed())
        closed.add_done_callback(lambda _: stopped.set())
        await stopped.wait()


def wall_clock() -> datetime:
    """The real time. The page shows it in the browser's zone."""
    return datetime.now(UTC)


@asynccontextmanager
async def live_table(room: Room, clock: Callable[[], datetime]) -> AsyncIterator[Window]:
    """Serve a match against computers, a lobby and a sign-up, with time following `clock`."""
    you = room.people[0]
    members = await open_tournament(room, organiser=you)
    await _open_lobby(room)
    await _deal(room)
    room.env.settle_timeout = CLICK_SECONDS
    window = Window(room, (*room.people, room.moderator), you.user.dm_channel)
    async with window, asyncio.TaskGroup() as tasks:
        following = tasks.create_task(_follow(room, members, window, clock))
        yield window
        async with window.turnstile:
            following.cancel()


async def _open_lobby(room: Room) -> None:
    """Leave the visitor a lobby of their own, one tap from the rule editor and from the deal."""
    you = room.people[0]
    channel = room.guild.create_text_channel("house-rules", topic=RULES_TOPIC)
    await you.slash(channel, "crazy8 start", rules="mau_mau", computers=1, rounds=1)
    room.dismiss(you, channel)


async def _deal(room: Room) -> None:
    """Deal, and look away until the first turn has come by DM. That is left as the only DM."""
    you = room.people[0]
    await room.run(you, "start", computers=COMPUTERS, target=TARGET, auto_play="off")
    await room.run(you, "deal")
    await room.env.advance_time(LOOKING_AWAY.total_seconds())
    room.dismiss(you, room.channel)
    room.keep_newest_dm(you)


async def _follow(
    room: Room, members: Members, window: Window, clock: Callable[[], datetime]
) -> None:
    env, calls_shown = room.env, len(room.env.http_requests)
    while True:
        await asyncio.sleep(TICK_SECONDS)
        async with window.turnstile:
            # A bot that is still busy carries on, and a later tick shows what it did.
            with suppress(TimeoutError):
                await env.advance_time(max(0, (clock() - env.now()).total_seconds()))
                await members.play()
            if len(env.http_requests) != calls_shown:
                calls_shown = len(env.http_requests)
                window.redraw()
