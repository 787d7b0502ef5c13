"""Reports, settings and privacy."""

from benchmarks.scenes import Scene
from benchmarks.stopwatch import Stopwatch
from bot.features.records.leaderboards.button_ids import board_token
from bot.features.records.leaderboards.model import Board


async def look_things_up(watch: Stopwatch, scene: Scene) -> None:
    user, channel, game_id = scene.user, scene.channel, scene.games[0].id
    await watch.slash(user, channel, "hand")
    await watch.slash(user, user.dm, "hand")
    for command in ("table", "rules", "help", "games", "leaderboard", "stats", "history"):
        shown = await watch.slash(user, channel, command)
    for command in ("games", "stats", "history"):
        await watch.slash(user, user.dm, command)
    await watch.slash(user, channel, "history", everyone=True)
    for command in ("stats", "history"):
        await watch.slash(user, channel, command, player=scene.pupil)
    await watch.slash(user, channel, "leaderboard", period="week", page=999)
    await watch.slash(user, channel, "history", match=game_id)
    await watch.slash(user, channel, "history", match=game_id, transcript=True)
    for route, *arguments in (
        ("table", game_id),
        ("rules", game_id),
        ("rules-here",),
        ("games", 0, "next"),
        ("board", 1, "next", board_token(Board())),
        ("history", user.id, 1, "next"),
        ("sheet", game_id, 0, "open", user.id, 0),
        ("transcript", scene.finished.id),
        ("tournaments", user.id, 0, "open"),
    ):
        await watch.forge(user, shown, route, *arguments)
    everyone = user.click(shown, custom_id="c8:tournaments:0:0:open")
    await watch("tournaments button, everyone's", everyone)


async def change_settings(watch: Stopwatch, scene: Scene) -> None:
    user, channel = scene.user, scene.channel
    await watch("autocomplete zone", user.autocomplete(channel, "crazy8 settings", time_zone="a"))
    shown = await watch.slash(user, channel, "settings")
    await watch.forge(user, shown, "set", "global_board", 1)
    await watch.forge(user, shown, "zone", "Europe/Paris")
    form = await watch.forge(user, shown, "place")
    await watch("place-form", user.submit(form, "Lyon"))
    form = await watch.forge(user, shown, "quiet", 1)
    await watch("quiet-form", user.submit(form, "Lyon", "off"))
    await watch.slash(user, channel, "settings", time_zone="St. Petersburg")


async def export_and_delete(watch: Stopwatch, scene: Scene) -> None:
    leaver = scene.leaver
    shown = await watch.slash(leaver, scene.channel, "privacy")
    await watch.press(leaver, shown, "export")
    await watch.forge(leaver, shown, "privacy")
    await watch.press(leaver, await watch.press(leaver, shown, "ask-erase"), "erase")
