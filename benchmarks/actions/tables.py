"""Playing at a table."""

from benchmarks.scenes import Scene, wilds_held
from benchmarks.stopwatch import Stopwatch
from bot.games.status import Vote


async def move(watch: Stopwatch, scene: Scene) -> None:
    user, channel, game = scene.user, scene.channel, scene.games[0]
    await watch("autocomplete card", user.autocomplete(channel, "crazy8 play", card=""))
    await watch("autocomplete card (in a DM)", user.autocomplete(user.dm, "crazy8 play", card="8"))
    hand = await watch.press(user, channel.messages[-1], "hand")
    await watch("move button", user.click(hand, "Draw"))
    await watch.forge(user, hand, "pick", game.id, game.match.step + 1, 0, "draw")
    await watch.slash(user, channel, "draw")
    await watch.slash(user, channel, "pass")
    await watch.slash(user, channel, "play", card=str(wilds_held(game)[0]))
    await watch.slash(user, channel, "declare-suit", suit="hearts")
    for route in ("forced", "obvious"):
        await watch.forge(user, hand, route, game.id)


async def vote_and_leave(watch: Stopwatch, scene: Scene) -> None:
    user, channel, game = scene.user, scene.channel, scene.games[0]
    for command in ("pause", "resume", "end", "resume"):
        shown = await watch.slash(user, channel, command)
    await watch.forge(user, shown, "proposals", game.id)
    for motion in Vote:
        await watch.forge(user, shown, f"propose:{motion}", game.id)
        await watch.forge(user, shown, motion, game.id)
        await watch.forge(user, shown, "resume", game.id)
    await watch.slash(user, channel, "away", days=1)
    await watch.forge(user, shown, "back", game.id)
    await watch.forge(user, shown, "close", game.id)
    await watch.press(user, await watch.slash(user, channel, "leave"), "cancel")
    await watch.press(user, await watch.forge(user, shown, "leave", game.id), "quit")
