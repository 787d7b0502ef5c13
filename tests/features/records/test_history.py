"""`/crazy8 stats` and `/crazy8 history`."""

import io
import re

from PIL import Image

from bot.features.records.history import score_sheet
from bot.features.records.history.model import HistoryCursor, HistoryPage, Reader
from bot.features.records.history.screens import history_screen
from bot.features.records.history.sheet_screen import sheet_screen
from bot.games import moves
from bot.games.people import Player
from bot.games.seats import Author
from bot.games.status import Ending
from bot.render import story
from bot.render.context import RenderContext
from tests.features.records.scoring import (
    COMPUTER,
    deal_in_earnest,
    dealt,
    download,
    finish,
    play_out,
    score,
    second_server,
)
from tests.world import buttons_of, said


async def test_stats_give_the_record_streaks_and_head_to_head(world):
    alice, bob, carol = world.people[:3]
    await score(world, {alice: 100, bob: 0}, times=3)
    await score(world, {alice: 0, bob: 100})
    await score(world, {alice: 0, bob: 0, carol: 150})
    await score(world, {alice: 100, carol: 0}, times=2)
    await score(world, {alice: 10, COMPUTER: 100}, times=2)
    answer = await world.run(bob, "stats", player=alice)
    rating, people, computers, rivalry = said(answer).split("\n\n")
    assert "Rank 1 of 3" in rating
    assert people.splitlines()[1:] == [
        "5 wins out of 7 · 71%",
        "500 points",
        "🔥 Won the last 2 matches",
        "Best streak: 3 wins",
    ]
    assert computers.splitlines()[1:] == [
        "0 wins out of 2 · 0%",
        "20 points",
        "Lost the last 2 matches",
        "🤖 Easy · 0 wins out of 2 · 0%",
    ]
    assert "ahead in 1, behind in 3 and level in 1" in rivalry
    (chart,) = answer.response.attachments
    assert Image.open(io.BytesIO(await chart.read())).format == "PNG"
    assert "Head to head" not in await world.ask(alice, "stats")
    assert "yet to finish a match together" in await world.ask(world.dave, "stats", player=alice)
    assert "🥇 **Alice**" in said(await world.press(bob, answer.response, "Leaderboard"))


async def test_stats_stay_in_their_server_and_charts_follow_the_pictures_setting(world):
    _, channel, alice = second_server(world, world.alice)
    await score(world, {world.alice: 100, world.bob: 0})
    assert "no result here yet" in await world.ask(alice, "stats", channel)
    await world.run(world.alice, "settings", pictures=False)
    assert (await world.run(world.alice, "stats")).response.attachments == []


async def test_the_sheet_transcript_and_best_round_agree_with_the_match(world):
    await world.deal(3, target=500, rules="party")
    await world.admit(world.dave)
    game = await play_out(world)
    rounds = game.match.summaries
    assert len(rounds) > 12
    answer = await world.press(world.bob, (await world.run(world.bob, "history")).response, "#1")
    assert len(answer.response.attachments) == 1
    text = said(answer) + said(await world.press(world.bob, answer.response, "Next"))
    transcript = await download(await world.press(world.bob, answer.response, "Transcript"))
    for summary in rounds[:24]:
        (seat,) = summary.result.winners
        name, points, total = (
            game.seats[seat].name,
            summary.result.points[seat],
            summary.totals[seat],
        )
        (line,) = (line for line in text.splitlines() if line.startswith(f"`{summary.number}`"))
        assert line.endswith(f"{name} **+{points}** → {total}")
        assert f"{name} scored {points}, for a total of {total}\n" in transcript
    assert "joined late" in text
    assert transcript.count("Alice was dealt") == len(rounds)
    assert transcript.count("Dave was dealt") == len(rounds) - 1
    assert game.checkpoint.seed in transcript
    best = max(summary.result.points[1] for summary in rounds)
    assert f"Best round: {best}\n" in await world.ask(world.bob, "stats")


async def test_the_last_round_counts_as_a_best_round(world):
    await world.deal_rigged("2H", "8S", top="5H", target=25)
    await world.finish()
    assert "Best round: 50" in await world.ask(world.alice, "stats")


async def test_a_running_match_reveals_no_hidden_card_and_no_seed(world):
    shown = []
    for hidden, stock in (("KS QS", "3C"), ("3C JD", "KS")):
        game = await world.deal_rigged("2H 9D", hidden, top="5H", stock=stock)
        await world.run(world.alice, "play", card="2h")
        sheet = await world.ask(world.carol, "history", match=game.id)
        file = await download(
            await world.run(world.carol, "history", match=game.id, transcript=True)
        )
        assert re.findall(r"(\w+)\s?([♠♥♣♦])", sheet + file) == [("5", "♥"), ("2", "♥")]
        assert "still being played" in sheet
        shown.append((sheet + file).replace(f"#{game.id}", ""))
        await world.admin("end")
    assert shown[0] == shown[1]


async def test_history_pages_newest_first_and_leaves_out_lobbies(world):
    assert "no matches to show" in await world.ask(world.alice, "history", transcript=True)
    await score(world, {world.alice: 100, world.bob: 7}, times=6)
    await score(world, {world.carol: 100, world.bob: 0})
    await world.seat(2)
    answer = await world.run(world.alice, "history")
    assert "🏆\u00a0**Alice\u00a0100** · Bob\u00a07" in said(answer)
    for button, numbers in [
        ("Next", "1"),
        ("#1", ""),
        ("Back to the list", "1"),
        ("Previous", "65432"),
        ("Everyone's matches", "76543"),
    ]:
        answer = await world.press(world.alice, answer.response, button)
        labels = buttons_of(answer.response).values()
        assert "".join(label[1:] for label in labels if label[0] == "#") == numbers
    assert "Alice" not in await world.ask(world.alice, "history", player=world.carol)
    assert "Alice" in await world.ask(world.alice, "history", page=999_999_999)
    assert "no match #8" in await world.ask(world.alice, "history", match=8)


async def test_a_match_opens_only_in_its_server_or_by_dm_for_its_players(world):
    _, channel, alice = second_server(world, world.alice)
    await score(world, {world.alice: 100, world.bob: 0})
    assert "no matches to show" in await world.ask(alice, "history", channel)
    for options in ({}, {"transcript": True}):
        assert "no match #1" in await world.ask(alice, "history", channel, match=1, **options)
        assert "no match #1" in said(
            await world.carol.user.slash("crazy8 history", match=1, **options)
        )
    assert "Card Club" in said(await world.bob.user.slash("crazy8 history"))
    assert "Match #1" in said(await world.bob.user.slash("crazy8 history", match=1))
    assert "not in a DM" in said(await world.bob.user.slash("crazy8 history", everyone=True))


async def test_a_transcript_has_names_as_they_were_written(world):
    name = r"**@a\_b.c**"
    await score(world, {world.alice: 100, Player(1, name): 0})
    file = await download(await world.run(world.alice, "history", transcript=True))
    assert f"2. {name}: 0 points\n" in file
    assert "The match goes to Alice!" in file


async def test_the_longest_names_and_sheets_fit_discords_limits(world):
    game = await score(world, {Player(n, "@" * 32): 1000 + n for n in range(1, 8)})
    match, say = score_sheet.match_view(game), RenderContext(pictures=False)
    screens = [
        history_screen(say, HistoryPage(HistoryCursor(1), [match] * 5, True), Reader(1, None))
    ]
    for scorers in range(1, 7):
        totals = [[100 * n] * scorers for n in range(1, 200)]
        screens.append(
            sheet_screen(say, match, score_sheet.score_sheet(totals, 7), 12, HistoryCursor(1))
        )
    for screen in screens:
        lengths = [len(panel.text) for panel in screen.panels]
        assert max(lengths) < 4096
        assert sum(lengths) < 5800
        assert not any("@@" in panel.text for panel in screen.panels)


async def test_a_transcript_holds_every_move_however_long_the_round(world):
    game = await world.deal(7, rules="traditional")
    for _ in range(64):
        await world.run(world.member(game.waiting_on), "draw")
    answer = await world.run(world.alice, "history", match=game.id, transcript=True)
    text = (await answer.response.attachments[0].read()).decode()
    told = [line.strip() for line in text.splitlines() if " drew " in line]
    assert len(told) == 64
    assert sum(map(len, told)) > story.MOST_CHARACTERS


async def test_a_list_says_whose_matches_it_holds_and_where(world):
    await score(world, {world.alice: 100, world.bob: 0}, times=6)
    for options, heading in [
        ({}, "Your matches\n-# Card Club · Page 1"),
        ({"player": world.bob, "page": 2}, "Matches of Bob\n-# Card Club · Page 2"),
        (
            {"player": world.carol},
            "Matches of Carol\n-# Card Club\n\nThere are no matches to show. Solo",
        ),
        ({"everyone": True}, "Everyone's matches\n"),
    ]:
        assert heading in await world.ask(world.alice, "history", **options)
    assert "Every server, and your DMs" in said(await world.bob.user.slash("crazy8 history"))


async def test_a_walkover_is_called_one(world):
    core = world.bot.core
    game = await dealt(core, world.guild.id, {world.alice: 30, world.bob: 0})
    await finish(core, game, Ending.WALKOVER)
    assert "Classic · Walkover" in await world.ask(world.alice, "history")
    assert "Everyone else left" in await world.ask(world.alice, "history", match=1)
    file = await download(await world.run(world.alice, "history", transcript=True))
    assert "Everyone else left" in file


async def test_a_match_that_closed_in_its_first_round_is_listed_only_if_someone_lost_it(world):
    for leavers in ([], [world.carol]):
        await deal_in_earnest(world, "2H", "8S", "8D", top="5H")
        for member in leavers:
            await world.press(
                member, (await world.run(member, "leave")).response, "Leave the match"
            )
        await world.admin("end")
    answer = await world.run(world.carol, "history")
    assert [label for label in buttons_of(answer.response).values() if label[0] == "#"] == ["#2"]
    assert "left · rating 1000 → " in said(await world.press(world.carol, answer.response, "#2"))


async def test_a_match_of_so_many_rounds_has_no_target_anywhere(world):
    await world.deal(2, rounds=3)
    await play_out(world)
    assert "Classic · 3 rounds" in await world.ask(world.alice, "history")
    sheet = await world.run(world.alice, "history", match=1)
    file = await download(await world.press(world.alice, sheet.response, "Transcript"))
    for text in (said(sheet), file):
        assert "Classic · 3 rounds" in text
        assert "Target" not in text
    assert sheet.response.attachments[0].description.startswith("The totals, round by round.")


async def test_only_a_finished_matchs_players_are_offered_its_review(world):
    async def offered(member):
        sheet = await world.run(member, "history", match=1)
        return "c8:review:1" in buttons_of(sheet.response)

    await world.deal(2, rounds=1)
    assert not await offered(world.alice)
    await play_out(world)
    assert await offered(world.alice)
    assert not await offered(world.carol)


async def test_a_transcript_writes_plain_signs_and_parts_its_cards(world):
    await world.deal_rigged("2H 10C KS", "8S 3D 4D", top="5H")
    await world.run(world.alice, "play", card="2h")
    await world.admin("end")
    file = await download(await world.run(world.alice, "history", match=1, transcript=True))
    assert "  Alice was dealt K♠\ufe0e, 2♥\ufe0e, 10♣\ufe0e\n" in file
    assert "  Alice played 2♥\ufe0e\n" in file
    assert not re.search("[\ufe0f\u202f]|<:", file)


async def test_a_transcript_marks_moves_made_for_someone_and_auto_play_only_at_the_end(world):
    async def marks():
        file = await download(await world.run(world.carol, "history", match=1, transcript=True))
        return re.findall(r"  (\w+) played .*?(?: \[(.*)\])?$", file, re.MULTILINE)

    def play(game):
        for author in (Author.PERSON, Author.TIMEOUT, Author.AUTO_PLAY, Author.STAND_IN):
            moves.play(game, game.match.view(game.match.round.turn).choices[0], world.now)
            game.authors = game.authors[:-1] + author

    await world.deal_rigged("2H 3H 4H 6H", "9H 10H JH QH", top="5H")
    await world.bot.core.games.change(world.game_id, play)
    late, away = (
        ("Bob", "by the computer, as time ran out"),
        ("Bob", "by the computer, standing in"),
    )
    assert await marks() == [("Alice", ""), late, ("Alice", ""), away]
    await world.admin("end")
    assert await marks() == [("Alice", ""), late, ("Alice", "by auto-play"), away]


async def test_a_sealed_transcript_opens_when_its_time_comes(world):
    game = await score(world, {world.alice: 100, COMPUTER: 0})
    await world.bot.core.games.change(
        game.id, lambda game: setattr(game, "sealed_until", world.now + 60)
    )
    assert "still playing these cards" in await world.ask(world.alice, "history", transcript=True)
    await world.wait(60)
    file = await download(await world.run(world.alice, "history", transcript=True))
    assert game.checkpoint.seed in file
