"""Opening a table, its rules and guests, and what a moderator can do to it."""

from benchmarks.scenes import Scene
from benchmarks.stopwatch import Stopwatch
from engine.rules import MAX_PLAYERS
from tests.loopback.forms import controls


async def host(watch: Stopwatch, scene: Scene) -> None:
    user, channel = scene.user, scene.guild.add_channel()
    second, admitted, declined = scene.extras[:3]
    await watch.slash(user, channel, "start")
    lobby = await channel.messages.wait_for(lambda message: message.buttons("c8:deal"))
    await watch.press(second, lobby, "join")
    await watch.slash(user, channel, "add-computer")
    await watch.choose(user, lobby, "set-way")
    game_id = lobby.buttons("c8:deal")[0]["custom_id"].split(":")[2]
    await watch.forge(user, lobby, "set-rules", game_id, "party")
    panel = await watch.press(user, lobby, "more")
    for route in ("set-pace", "set-length", "set-auto-play"):
        await watch.choose(user, panel, route)
    await watch.press(user, panel, "computer")
    panel = await watch.press(user, panel, "seats")
    for route in ("set-level", "unseat"):
        await watch.choose(user, panel, route)
    picked = [scene.guild.add_member(f"Guest {n}") for n in range(MAX_PLAYERS - 1)]
    picker = next(c["custom_id"] for c in controls(panel.components) if "invite" in c["custom_id"])
    await watch("invite menu", user.pick(panel, *picked, custom_id=picker))
    await watch.press(user, panel, "restrict")
    for guest in (admitted, declined):
        await watch.slash(user, channel, "start", invite=guest)
    await watch.press(user, lobby, "deal")
    for guest, route in ((admitted, "admit"), (declined, "decline")):
        await watch.slash(guest, channel, "join")
        await watch.forge(user, panel, route, game_id, guest.id)
    await watch.slash(declined, channel, "-admin remove", player=admitted)
    await watch.forge(declined, panel, "admin-remove", game_id, second.id)


async def edit_rules(watch: Stopwatch, scene: Scene) -> None:
    user, channel = scene.extras[3], scene.guild.add_channel()
    await user.slash(channel, "crazy8 start", computers=1).answer()
    lobby = await channel.messages.wait_for(lambda message: message.buttons("c8:deal"))
    game_id = lobby.buttons("c8:deal")[0]["custom_id"].split(":")[2]
    editor = await watch.press(user, lobby, "house")
    await watch.forge(user, editor, "house-all", game_id)
    await watch.forge(user, editor, "house-back", game_id)
    await watch.choose(user, editor, "house-start", 0)
    await watch.choose(user, editor, "house-cards", 0)
    await watch.press(user, editor, "house-effect")
    await watch.choose(user, editor, "house-rule")
    for route in ("house-step", "house-number"):
        await watch.forge(user, editor, route, game_id, "hand_size", 4)
    await watch.forge(user, editor, "house-usual", game_id)
    await watch(
        "house-save form", user.submit(await watch.press(user, editor, "house-name"), "Ours")
    )
    await watch.choose(user, await watch.press(user, editor, "house-sets"), "house-forget")
    await watch.press(user, editor, "house-back")
    await watch.press(user, editor, "house-reset")
    await watch.slash(user, channel, "deal")
    moderator = scene.extras[2]
    asked = await watch.slash(moderator, channel, "-admin end")
    await watch.forge(moderator, asked, "admin-end", game_id)
    await watch.press(moderator, asked, "admin-end:sure")


async def challenge(watch: Stopwatch, scene: Scene) -> None:
    user, rival, channel = scene.user, scene.extras[4], scene.guild.add_channel()
    await watch("Challenge", user.member_command(channel, "Challenge", rival))
    offer = await channel.messages.wait_for(lambda message: message.buttons("c8:refuse"))
    shown = await watch.press(rival, offer, "refuse")
    await watch.forge(user, shown, "rematch", scene.finished.id)
