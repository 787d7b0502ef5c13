"""Solo games, the daily deal, hints and reviews. A move includes the computers' answers."""

from typing import Any

from benchmarks.scenes import Scene
from benchmarks.stopwatch import Stopwatch
from tests.loopback import Message, User, until

SOLO_OPTIONS: dict[str, dict[str, Any]] = {"small": {}, "large": {"computers": 6, "hand_size": 14}}


async def play_solo(watch: Stopwatch, scene: Scene) -> None:
    user, options = scene.extras[0], SOLO_OPTIONS[scene.size]
    hand = await watch("start (in a DM)", user.slash(user.dm, "crazy8 start", **options))
    await watch("solo move button", user.click(hand, custom_id=_moves(hand)[0]))
    asked = await watch("start (in a DM), again", user.slash(user.dm, "crazy8 start", **options))
    hand = await watch("again button", user.click(asked, "Begin again"))
    hand = await watch("Play again button", user.click(await _give_up(user, hand), "Play again"))
    await _give_up(user, hand)
    shown = await user.slash(scene.channel, "crazy8 help").answer()
    await watch.press(user, shown, "alone:usual")
    editor = await watch.forge(user, shown, "house", "solo")
    await watch.press(user, editor, "alone:typed")
    await watch.forge(user, shown, "alone:lobby", scene.games[0].id)


async def play_the_daily_deal(watch: Stopwatch, scene: Scene) -> None:
    user, channel = scene.extras[1], scene.channel
    hand = await watch.slash(user, channel, "daily")
    while moves := _moves(hand):
        hand = await watch(
            "daily, its last move", user.click(hand, custom_id=moves[0]), settle=False
        )
    result = await watch("daily, its result", user.slash(channel, "crazy8 daily"))
    await watch.press(user, result, "share:daily")
    await watch.forge(user, result, "daily-reminder", 1)
    await watch.forge(user, result, "daily")


async def get_advice(watch: Stopwatch, scene: Scene) -> None:
    hand = await scene.pupil.slash(scene.lesson, "crazy8 hand").answer()
    question = await watch("hint button, its warning", scene.pupil.click(hand, "Hint"))
    await watch("hint button", scene.pupil.click(question, "Show the hint"))
    user = scene.user
    sheet = await user.slash(scene.channel, "crazy8 history", match=scene.finished.id).answer()
    press = user.click(sheet, "Review")
    review = await watch("review button, first answer", press)
    await until(lambda: "Your review" in review.content, seconds=120)
    watch.took["review button, whole review"] = 1000 * (press.world.now() - press.sent_at)
    await watch("review button, again", user.click(sheet, "Review"))


def _moves(message: Message) -> list[str]:
    return [button["custom_id"] for button in message.buttons("c8:move:")]


async def _give_up(user: User, hand: Message) -> Message:
    game_id = _moves(hand)[0].split(":")[2]
    return await user.click(hand, custom_id=f"c8:quit:{game_id}").answer()
