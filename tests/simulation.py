"""Running a `World`'s bot on simcord, whose timing needs some help."""

import itertools
from contextlib import asynccontextmanager
from functools import partial

import simcord
from simcord._dpy_internals import real_monotonic

from bot.tasks import Tasks

SETTLE_SECONDS = 15


@asynccontextmanager
async def simulate(world, monkeypatch, *, waited_seconds=SETTLE_SECONDS):
    """Yield simcord's Env. An action waits for the timers that are due within `waited_seconds`."""
    # simcord polls for the database thread's work every 50 ms, and has no option for that.
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.002)
    env = simcord.Env(world.make_bot(), settle_timeout=SETTLE_SECONDS)
    spawn = Tasks.spawn

    def spawn_as_the_bot(tasks, work):
        # simcord gives its steady clock only to the bot's tasks, not to those that a test causes.
        with env._bot_scope():
            return spawn(tasks, work)

    monkeypatch.setattr(Tasks, "spawn", spawn_as_the_bot)
    monkeypatch.setattr(simcord.Env, "_schedule_timer", waiting_only_for(waited_seconds))
    await env.start()
    try:
        yield env
    finally:
        await env.bot.close()
        await env.shutdown()
    env.raise_errors()


def waiting_only_for(seconds):
    """A replacement for `Env._schedule_timer`. Later timers fire only when the clock is moved."""
    schedule = simcord.Env._schedule_timer

    def schedule_on_the_simulated_clock(env, timer, *rest):
        # simcord would also fire a distant timer in real time, in the middle of a slow test.
        if timer.when - env._virtual_time <= min(seconds, env.settle_timeout):
            runtime, call_at = env._runtime, env._runtime.call_at
            runtime.call_at = partial(_without_spinning, call_at, itertools.count())
            schedule(env, timer, *rest)
            runtime.call_at = call_at

    return schedule_on_the_simulated_clock


def _without_spinning(call_at, tries, when, *rest, **options):
    """simcord retries a timer every microsecond while it moves its clock, which starves SQLite."""
    return call_at(max(when, real_monotonic() + 0.005) if next(tries) else when, *rest, **options)
