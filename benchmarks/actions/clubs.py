"""What organisers do: clubs, seasons and tournaments."""

from benchmarks.scenes import Scene
from benchmarks.stopwatch import Stopwatch
from bot.features.records.leaderboards.button_ids import board_token
from bot.features.records.leaderboards.model import Board


async def run_a_club(watch: Stopwatch, scene: Scene) -> None:
    guild, channel, user, game_id = scene.guild, scene.channel, scene.extras[5], scene.games[0].id
    guild.grant_bot(manage_roles=True)
    organiser = guild.add_member("Organiser", manage_guild=True, manage_roles=True)
    settings = {"results": channel, "monthly_seasons": True, "champion": guild.add_role()}
    shown = await watch("-admin club", organiser.slash(channel, "crazy8-admin club", **settings))
    await watch.forge(organiser, shown, "champion-yes", settings["champion"])
    await watch("games (others' tables)", user.slash(channel, "crazy8 games"))
    offer = await watch("start (busy channel)", user.slash(channel, "crazy8 start"))
    shown = await watch.press(user, offer, "thread")
    await watch.forge(user, shown, "table-alert", 1)
    await watch.forge(user, shown, "share:sheet", game_id, 0)
    await watch.forge(user, shown, "share:board", 0, board_token(Board()))
    await watch.forge(user, shown, "share:record", user.id)
    await watch.slash(user, channel, "-admin defaults", rules="classic")
    await watch.slash(user, channel, "-admin leaderboard", remove=scene.user)
    await watch.forge(user, shown, "relist", scene.user.id)
    await watch.press(user, await watch.slash(user, channel, "-admin season"), "season")


async def hold_a_tournament(watch: Stopwatch, scene: Scene) -> None:
    organiser, *entrants = scene.extras[6:12]
    channel = scene.guild.add_channel()
    await watch.slash(organiser, channel, "-admin tournament", name="Cup", starts="in 2 hours")
    sign_up = await channel.messages.wait_for(lambda message: message.buttons("c8:enter"))
    cup_id = sign_up.buttons("c8:enter")[0]["custom_id"].split(":")[2]
    for entrant in entrants:
        await watch.press(entrant, sign_up, "enter")
    await watch.press(entrant, sign_up, "tournament-rules")
    await watch.press(entrant, sign_up, "withdraw")
    await watch.press(organiser, await watch.press(organiser, sign_up, "begin"), "begin-yes")
    await channel.messages.wait_for(lambda message: message.buttons("c8:standings"))
    shown = await watch.forge(entrants[0], sign_up, "standings", cup_id)
    await watch.forge(entrants[0], shown, "standings-page", cup_id, 0, "next")
    await watch.forge(entrants[0], shown, "withdraw-yes", cup_id)
    asked = await watch.forge(organiser, sign_up, "call-off", cup_id)
    panel = await organiser.slash(channel, "crazy8 help").answer()
    await watch.forge(organiser, panel, "remove-entrant", entrants[1].id)
    await watch.press(organiser, asked, "call-off-yes")
