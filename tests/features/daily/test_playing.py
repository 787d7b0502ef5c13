"""`/crazy8 daily`, as its players see it. The simulated clock starts at a midnight."""

import json
import re

import pytest

from bot.games.kinds import Kind
from bot.games.setup import DAY, HOUR, MINUTE
from bot.games.status import Ending
from tests.features.records.test_privacy import erase, export, traces
from tests.solo.alone import Alone, in_dm
from tests.world import about, buttons_of, moves_on, said, text_of

pytestmark = pytest.mark.usefixtures("quick_yardstick")


async def daily(world, member):
    return Alone(world, member, await world.run(member, "daily"))


async def played(world, member, pick=min):
    """Play today's deal through, and return it with its score."""
    attempt = await daily(world, member)
    mine, computers = (await attempt.finish(pick)).match.totals
    return attempt, mine - computers


def logs(world, attempt):
    return world.sql("SELECT log, totals FROM rounds WHERE game_id = ? ORDER BY number", attempt.id)


async def test_the_same_play_gives_the_same_two_rounds_anywhere(world, quick_yardstick):
    await world.admin("defaults", rules="party", auto_play="obvious")
    await world.run(world.bob, "settings", forced_turns=True)
    mark = world.mark()
    alices, score = await played(world, world.alice)
    assert world.calls(mark) == []
    await world.restart(down_seconds=HOUR)
    bobs = await in_dm(world, world.bob, "daily")
    game = await bobs.finish()
    assert len(logs(world, alices)) == 2
    assert logs(world, alices) == logs(world, bobs)
    assert (game.setup.rule_set, set(game.authors)) == ("classic", {"p", "c"})
    first_moves = (game.authors[0], game.authors[game.match.checkpoint.step])
    assert sorted(first_moves) == ["c", "p"]
    for attempt in (alices, bobs):
        assert f"Score: {score:+d}".replace("-", "−") in attempt.text
        assert "same cards: **+31**" in attempt.text
    assert ("Share" in alices.labels, "Share" in bobs.labels) == (True, False)
    assert [message.id for message in world.dms(world.bob)] == [bobs.message_id]
    assert len(quick_yardstick) == 1
    assert world.sql("SELECT * FROM results") == world.sql("SELECT * FROM tallies") == []


async def test_it_has_no_hints_and_offers_no_auto_play(world):
    attempt = await daily(world, world.alice)
    assert "no hints" in said(await world.forge(world.alice, f"c8:hint:{attempt.id}:agree"))
    while moves_on(attempt.message):
        assert not {"Hint", "Auto-play forced turns"} & set(attempt.labels)
        await attempt.move()


async def test_one_attempt_is_resumed_anywhere_and_then_shows_its_result(world):
    attempt = await daily(world, world.alice)
    await attempt.move()
    solo = await in_dm(world, world.alice)
    resumed = await in_dm(world, world.alice, "daily")
    assert moves_on(resumed.message) == moves_on(attempt.message)
    which = await world.alice.user.slash("crazy8 hand")
    assert set(buttons_of(which.response).values()) == {"Daily deal", "Solo game"}
    await resumed.finish()
    assert "today: **1** of 1" in await world.ask(world.alice, "daily")
    assert world.sql("SELECT id FROM games ORDER BY id") == [(attempt.id,), (solo.id,)]


async def test_play_alone_after_it_deals_other_cards(world):
    attempt, _ = await played(world, world.alice)
    solo = Alone(world, world.alice, await attempt.press(custom_id=f"c8:rematch:{attempt.id}"))
    game = await solo.game()
    assert game.kind is Kind.SOLO
    assert game.checkpoint.seed != (await attempt.game()).checkpoint.seed


async def test_places_count_this_servers_finishers_and_ties_share_one(world):
    _, low = await played(world, world.alice, min)
    _, high = await played(world, world.bob, max)
    await played(world, world.carol, min)
    await daily(world, world.dave)
    await (await in_dm(world, world.people[4], "daily")).finish(max)
    assert low != high
    places = (2, 1, 2) if high > low else (1, 3, 1)
    for member, place in zip(world.people, places, strict=False):
        assert f"today: **{place}** of 3" in await world.ask(member, "daily")
    assert " of 4" in await world.ask(world.people[4], "daily")


async def test_a_streak_counts_finished_days_in_a_row(world):
    for days_later, streak in ((1, "**1** day"), (2, "**2** days"), (0, "**1** day")):
        attempt, _ = await played(world, world.alice)
        assert f"Streak: {streak}" in attempt.text
        await world.wait(days_later * DAY)
    assert len({seed for (seed,) in world.sql("SELECT seed FROM daily_deals")}) == 3


@pytest.mark.parametrize("zone", ["New York", "off"])
async def test_two_evenings_in_a_row_are_a_streak_though_a_deal_falls_between(world, zone):
    await world.run(world.alice, "settings", time_zone=zone)
    await world.wait(23 * HOUR)
    await played(world, world.alice)
    await world.wait(26 * HOUR)
    assert "Streak: **2** days" in (await played(world, world.alice))[0].text


async def test_stats_show_the_streak_and_scores_only_to_their_player(world):
    _, first = await played(world, world.alice)
    await world.wait(DAY)
    _, second = await played(world, world.alice)
    text = (await world.ask(world.alice, "stats")).replace("−", "-")
    assert "Streak: **2** days · Best streak: 2 days" in text
    assert f"2 deals finished · Average: {round((first + second) / 2):+d}" in text
    assert f"Best: {max(first, second):+d}\nLatest scores: {second:+d}, {first:+d}" in text
    assert "Daily deal" in said(await world.alice.user.slash("crazy8 stats"))
    assert "no result here yet" in await world.ask(world.bob, "stats", player=world.alice)
    await world.wait(2 * DAY)
    assert "**Daily deal**\nBest streak: 2 days" in await world.ask(world.alice, "stats")


async def test_the_next_result_offers_the_review_that_was_sealed(world):
    first, _ = await played(world, world.alice)
    assert "Review the last deal" not in first.labels
    await world.wait(DAY)
    second, _ = await played(world, world.alice)
    assert buttons_of(second.message)[f"c8:review:{first.id}"] == "Review the last deal"


async def test_giving_up_uses_the_attempt_and_scores_nothing(world):
    await (await daily(world, world.alice)).move()
    asked = await world.run(world.alice, "leave")
    assert "one attempt" in said(asked)
    assert "no score" in said(await world.press(world.alice, asked.response, "Leave the match"))
    assert "You gave up" in await world.ask(world.alice, "daily")
    assert "no result" in said(
        await world.forge(world.alice, f"c8:share:daily:{int(world.now // DAY)}")
    )
    assert "of 1" in (await played(world, world.bob))[0].text


async def test_yesterdays_deal_finished_after_todays_still_joins_the_streak(world):
    await world.wait(DAY - MINUTE)
    late = await daily(world, world.alice)
    await world.wait(10 * MINUTE)
    today, score = await played(world, world.alice)
    assert "Streak: **1** day" in today.text
    await late.finish()
    assert "Streak: **2** days" in await world.ask(world.alice, "daily")
    text = (await world.ask(world.alice, "stats")).replace("−", "-")
    assert "2 deals finished" in text
    assert f"Latest scores: {score:+d}, " in text


async def test_an_attempt_can_be_finished_in_the_hour_after_midnight(world):
    await world.wait(DAY - MINUTE)
    alices, bobs = await daily(world, world.alice), await daily(world, world.bob)
    await world.wait(30 * MINUTE)
    await alices.finish()
    assert "Streak: **1** day" in alices.text
    assert "this server" not in alices.text
    assert "Streak: **2** days" in (await played(world, world.alice))[0].text
    await world.wait(HOUR)
    assert (await bobs.game()).ending is Ending.ABANDONED
    await bobs.move()
    assert "closed before you finished" in bobs.text
    assert (await daily(world, world.bob)).id != bobs.id


async def test_share_posts_the_result_and_no_card(world):
    attempt, _ = await played(world, world.alice)
    assert "Shared" in said(await attempt.press("Share"))
    (post,) = world.public()
    text = text_of(post)
    assert all(part in text for part in ("Alice", "Jan 1, 2026", "Score", "+31", "of 1", "Streak"))
    assert not re.search("[♠♥♦♣]|<:", text)
    assert (post.attachments, buttons_of(post)) == ([], {})


async def test_the_cards_stay_sealed_until_the_day_is_over(world):
    attempt, _ = await played(world, world.alice)

    async def opened():
        transcript = await world.run(world.alice, "history", match=attempt.id, transcript=True)
        (game,) = json.loads(await export(world, world.alice))["games"]
        return bool(transcript.response.attachments), bool(game["rounds"])

    await world.wait(DAY - MINUTE)
    assert await opened() == (False, False)
    assert "Review" not in attempt.labels
    assert "review opens" in said(await world.forge(world.alice, f"c8:review:{attempt.id}"))
    assert (await attempt.game()).checkpoint.seed not in await export(world, world.alice)
    for options in ({"everyone": True}, {"player": world.alice}, {"match": attempt.id}):
        assert "Pip" not in await world.ask(world.bob, "history", **options)
    await world.wait(MINUTE)
    assert await opened() == (True, True)


async def test_a_result_in_a_dm_says_where_to_find_a_place_and_share(world):
    await played(world, world.alice)
    assert "lets you share" in said(await world.alice.user.slash("crazy8 daily"))
    assert "lets you share" not in await world.ask(world.alice, "daily")


async def test_history_says_which_match_was_the_daily_deal(world):
    attempt, _ = await played(world, world.alice)
    assert "Daily deal" in await world.ask(world.alice, "history")
    assert "Daily deal" in await world.ask(world.alice, "history", match=attempt.id)


async def test_the_export_holds_it_and_deleting_gives_no_second_attempt(world):
    attempt, score = await played(world, world.alice)
    data, day = json.loads(await export(world, world.alice)), int(world.now // DAY)
    assert data["daily_attempts"][0].pop("finished_at") == about(world.now)
    assert data["daily_attempts"] == [
        {"user_id": world.alice.id, "day": day, "game_id": attempt.id, "score": score}
        | {"finished": 1, "score_sum": score, "best_score": score, "streak": 1, "best_streak": 1}
    ]
    assert [entry["guild_id"] for entry in data["daily_entries"]] == [world.guild.id]
    await erase(world, world.alice)
    assert traces(world, world.alice.id, "Alice") == set()
    assert "had your one attempt" in await world.ask(world.alice, "daily")
    assert world.sql("SELECT id FROM games") == []
    await played(world, world.bob)
    await world.wait(DAY)
    assert world.sql("SELECT * FROM daily_marks") == world.sql("SELECT * FROM daily_entries") == []
    assert "Streak: **1** day" in (await played(world, world.alice))[0].text
