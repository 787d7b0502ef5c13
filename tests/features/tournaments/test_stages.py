"""Tournaments played on the real bot, and each thing that could make a stage hang."""

from collections import Counter

import pytest

from bot.features.tournaments import scoring
from bot.features.tournaments.model import Outcome
from bot.games import results
from bot.games.setup import DAY, HOUR, MINUTE, Defaults, HouseRules, Setup
from bot.games.status import Ending, Status
from bot.outbox import outcomes
from bot.render.context import RenderContext
from bot.service.failures import ThreadsLimited
from tests.world import buttons_of, said, text_of


def people_at(world, tournament, table):
    return [world.member(tournament.entrants[n].user_id) for n in table.entrants]


async def run_until_over(world, cup, step_seconds):
    for _ in range(200):
        await world.wait(step_seconds)
        if (tournament := await cup.get()).outcome:
            await cup.settle()
            return tournament
    raise AssertionError("The tournament hung")


async def test_seven_people_play_two_stages_to_a_podium_with_no_work_for_the_organiser(world, cup):
    tournament = await cup.begin(7, stages=2)
    assert [len(table.entrants) for table in tournament.tables] == [4, 3]
    assert [thread.name for thread in world.channel.threads] == [
        "Table 1 · Spring Cup #1",
        "Table 2 · Spring Cup #1",
    ]
    assert all(f"/{table.thread_id})" in cup.text for table in tournament.tables)
    assert all(world.dms(member) for member in world.people[:7])
    assert not world.dms(world.moderator)

    games = await cup.play_stage()
    assert "Stage 2 of 2" in cup.text
    games += await cup.play_stage()

    points, cards = Counter(), Counter()
    for game in games:
        merits = [game.match.merit(seat) for seat in range(len(game.seats))]
        for seat, merit in zip(game.seats, merits, strict=True):
            beaten = sum((other < merit) + (other == merit) / 2 for other in merits) - 0.5
            points[seat.name] += 24 * beaten / (len(merits) - 1)
            cards[seat.name] += merit[0]
    winner = max(points, key=lambda name: (points[name], cards[name]))
    assert all(f"{name} · **{points[name]:.0f}** ({cards[name]})" in cup.text for name in points)
    assert "Final standings" in cup.text
    assert len(world.channel.threads) == 2
    assert world.table.content == f"**{winner}** wins **Spring Cup**!"
    assert "🥇" in text_of(world.table)
    assert world.sql("SELECT count(*) FROM results") == [(14,)]
    assert world.sql("SELECT * FROM jobs WHERE kind LIKE 'tournament%'") == []


async def test_the_end_is_reported_once_with_its_winner(world, cup):
    contests, heard = world.bot.core.contests, []

    async def hear(connection, contest):
        heard.append(contest)

    contests.listeners.append(hear)
    await cup.begin(3, stages=1)
    await cup.play_stage()
    (contest,) = heard
    podium = await contests.podium(contest, RenderContext())
    assert podium.winner_ids == (scoring.standings(await cup.get())[0].entrant.user_id,)


async def test_a_table_has_no_pause_holiday_agreed_end_late_join_or_rematch(world, cup):
    (table,) = (await cup.begin(3, stages=1)).tables
    thread = cup.thread(table)
    for member, command, options in [
        (world.alice, "pause", {}),
        (world.alice, "end", {}),
        (world.alice, "away", {"days": 2}),
        (world.dave, "join", {}),
    ]:
        assert "tournament" in await world.ask(member, command, thread, **options)
    await cup.play_table(table)
    for message in (world.public(thread)[-1], *world.dms(world.alice)[-2:]):
        assert f"c8:standings:{cup.id}" in buttons_of(message)
        assert f"c8:rematch:{table.game_id}" not in buttons_of(message)


async def test_the_computer_finishes_a_table_that_nobody_comes_to(world, cup):
    first = await cup.begin(7, stages=2, pace="hourly")
    await cup.play_table(first.tables[0])
    while (tournament := await cup.get()).stage == 1:
        await world.wait(HOUR)
    assert (await world.bot.core.games.get(first.tables[1].game_id)).ending is Ending.TARGET
    assert [score.points for score in tournament.tables[1].scores] == [0, 0, 0]
    (table,) = tournament.stage_tables
    assert set(table.entrants) == set(first.tables[0].entrants)
    await cup.settle()
    assert cup.text.count("withdrawn") == 3
    absentee = people_at(world, first, first.tables[1])[0]
    assert "Withdrawn from the tournament" in text_of(world.dms(absentee)[-1])


@pytest.mark.parametrize(("away", "points"), [(1, [0, 24, 12]), (3, [12, 12, 0])])
async def test_the_computer_wins_a_table_for_nobody(world, cup, away, points):
    (table,) = (await cup.begin(3)).tables
    game = await cup.play_table(table)
    order = [standing.seat for standing in results.standings(game)]
    game = game.copy()
    for seat in order:
        game.update_seat(seat, has_moved=True, timeouts=2 * (seat in order[:away]))
    scores = scoring.table_scores(game)
    assert [scores[seat].points for seat in order] == points


async def test_a_table_is_listed_as_full_and_earns_nothing_if_it_is_cancelled(world, cup):
    await cup.begin(3)
    assert "3/3" in await world.ask(world.dave, "games")
    await cup.confirm(world.moderator, "Cancel", "Call it off")
    tournament = await cup.get()
    assert not tournament.tables[0].playing
    assert [row.points for row in scoring.standings(tournament)] == [0, 0, 0]


async def test_a_tournament_that_nobody_plays_has_no_winner(world, cup):
    await cup.begin(3, pace="live")
    assert (await run_until_over(world, cup, 2 * MINUTE)).outcome is Outcome.DESERTED
    assert "nobody played" in text_of(world.table)


async def test_a_table_whose_players_cannot_be_told_anything_still_finishes(world, cup):
    for wait in ("FIRST_RETRY_SECONDS", "LONGEST_RETRY_SECONDS"):
        world.monkeypatch.setattr(outcomes, wait, DAY)
    await cup.open(3, pace="live", rounds=1)
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await cup.press(world.moderator, "Begin")
    await world.wait(5 * MINUTE)
    game = await world.bot.core.games.get((await cup.get()).tables[0].game_id)
    assert game.clock.stopped_at
    assert (await run_until_over(world, cup, 10 * MINUTE)).outcome


async def test_a_deleted_thread_is_scored_as_it_stood_and_everyone_plays_on(world, cup):
    (table,) = (await cup.begin(4)).tables
    await world.bot.get_channel(table.thread_id).delete()
    await cup.settle()
    tournament = await cup.get()
    assert [score.points for score in tournament.tables[0].scores] == [12] * 4
    assert (tournament.stage, len(tournament.stage_tables[0].entrants)) == (2, 4)


async def test_a_deleted_channel_calls_the_tournament_off(world, cup):
    await cup.begin(4)
    await world.bot.get_channel(world.channel.id).delete()
    await cup.settle()
    await cup.settle()
    assert (await cup.get()).outcome is Outcome.CHANNEL_GONE
    assert world.sql("SELECT * FROM jobs WHERE kind LIKE 'tournament%'") == []


async def test_someone_who_leaves_their_match_earns_nothing_and_is_withdrawn(world, cup):
    (table,) = (await cup.begin(4)).tables
    asked = await world.run(world.bob, "leave", cup.thread(table))
    assert "withdrawn from the tournament" in said(asked)
    await world.press(world.bob, asked.response, "Leave the match")
    await cup.play_table(table)
    tournament = await cup.get()
    last = scoring.standings(tournament)[-1]
    assert (last.entrant.user_id, last.points, last.entrant.withdrawn) == (world.bob.id, 0, True)
    assert world.bob not in people_at(world, tournament, tournament.stage_tables[0])


async def test_those_who_withdraw_finish_their_match_and_one_left_alone_ends_it(world, cup):
    (table,) = (await cup.begin(3)).tables
    for member in (world.alice, world.bob):
        assert "have withdrawn" in await cup.confirm(member, "Withdraw", "Withdraw")
    game = await cup.play_table(table)
    assert len(game.staying_ids) == 3
    assert (await cup.get()).outcome is Outcome.CUT_SHORT
    assert "wins **Spring Cup**" in world.table.content


async def test_cancelling_closes_the_running_matches_with_no_result(world, cup):
    tournament = await cup.begin(6)
    await cup.confirm(world.moderator, "Cancel", "Call it off")
    for table in tournament.tables:
        assert (await world.bot.core.games.get(table.game_id)).status is Status.CLOSED
    assert "Cancelled" in cup.text
    assert "The tournament ended before this match did" in cup.told(world.alice)
    assert world.sql("SELECT * FROM tournament_entries WHERE place") == []


async def test_an_organiser_who_thinks_better_of_cancelling_is_not_told_it_is_cancelled(world, cup):
    await cup.open(3)
    assert await cup.confirm(world.moderator, "Cancel", "Keep it") == "Nothing has changed."
    assert (await cup.get()).signing_up


async def test_tables_that_end_before_any_round_does_crown_nobody(world, cup):
    (table,) = (await cup.begin(4, stages=1)).tables
    await world.bot.get_channel(table.thread_id).delete()
    await cup.settle()
    assert (await cup.get()).outcome is Outcome.DESERTED
    assert world.sql("SELECT * FROM tournament_entries WHERE place") == []


async def test_a_table_that_a_moderator_ends_is_said_to_be_scored(world, cup):
    (table,) = (await cup.begin(3)).tables
    world.channel = cup.thread(table)
    assert "The tournament scores it as it stood" in await world.admin("end")
    ending = next(dm for dm in world.dms(world.alice) if "ended early" in dm.content)
    assert text_of(ending).count("+12 tournament points") == 3


async def test_each_player_is_told_their_points_and_whether_a_stage_follows(world, cup):
    first = await cup.begin(6, stages=2)
    await cup.play_table(first.tables[0])
    scores = (await cup.get()).tables[0].scores
    for member, score in zip(people_at(world, first, first.tables[0]), scores, strict=True):
        told = text_of(world.dms(member)[-1])
        assert "1 table is still playing, and should finish <t:" in told
        assert "Result of this table" in told
        assert f"+{score.points} tournament points" in told.split(f"**{member.name}** ·")[-1][:60]
    await cup.play_stage()
    await cup.play_stage()
    assert "next stage" not in text_of(world.dms(world.alice)[-2])


async def test_coming_back_without_moving_does_not_undo_a_forfeit(world, cup):
    (table,) = (await cup.begin(3, pace="hourly", rounds=5)).tables
    world.game_id = table.game_id
    while not (away := [seat for seat in (await world.game()).seats if seat.away]):
        await world.wait(HOUR)
    member = world.member(away[0].user_id)
    assert "to stay in the tournament" in text_of(world.dms(member)[-1])
    await world.run(member, "resume", cup.thread(table))
    game = await world.game()
    seat = game.seats[game.seat_of(member.id)]
    assert (seat.present, seat.forfeits) == (True, True)


async def test_the_podium_does_not_wait_for_the_standings_to_be_edited(world, cup):
    await cup.begin(3, stages=1)
    route = f"/channels/{world.channel.id}/messages/*"
    world.env.inject_error("PATCH", route, status=503, times=None)
    await cup.play_stage()
    await world.wait(HOUR)
    assert ["**Spring Cup**" in message.content for message in world.public()].count(True) == 1


async def test_a_moderator_removes_an_entrant_from_their_match_and_later_stages(world, cup):
    first = await cup.begin(4)
    assert await world.admin("remove", player=world.bob) == "Bob is out of **Spring Cup**."
    assert world.bob.id not in (await cup.play_table(first.tables[0])).staying_ids
    second = await cup.get()
    assert world.bob not in people_at(world, second, second.stage_tables[0])


async def test_a_damaged_game_counts_as_a_tie(world, cup, errors_logged):
    (table,) = (await cup.begin(3)).tables
    world.sql("UPDATE games SET state = 'nonsense'")
    await world.restart()
    await world.wait(DAY)
    await cup.settle()
    tournament = await cup.get()
    assert [score.points for score in tournament.tables[0].scores] == [12] * 3
    assert tournament.stage == 2
    errors_logged.append(
        f"Game {table.game_id} can't be read and has been set aside. Other games play on."
    )


@pytest.mark.parametrize("granted", [True, False])
async def test_refused_threads_are_explained_and_waited_for_but_not_for_ever(world, cup, granted):
    await cup.open(3, pace="live")
    times = 2 if granted else None
    world.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=times)
    await cup.press(world.moderator, "Begin")
    await cup.settle()
    assert "**Create Public Threads**" in cup.text
    if granted:
        await world.wait(2 * MINUTE)
        await cup.settle()
        assert "Create Public Threads" not in cup.text
        assert "**Playing:** [Table 1]" in cup.text
    else:
        assert (await run_until_over(world, cup, 10 * MINUTE)).outcome is Outcome.NO_THREADS


async def test_a_thread_that_someone_took_before_the_deal_is_passed_over(world, cup):
    await cup.open(3)
    await world.bot.http.start_thread_without_message(
        world.channel.id, name="Table 1 · Spring Cup #1", type=11, auto_archive_duration=60
    )
    await world.env.settle()
    (taken,) = world.channel.threads
    await world.run(world.dave, "start", taken)
    await cup.press(world.moderator, "Begin")
    await cup.settle()
    (table,) = (await cup.get()).tables
    assert table.playing
    assert table.thread_id != taken.id


async def test_someone_who_has_left_the_server_is_not_seated(world, cup):
    await cup.open(4, rounds=1)
    world.guild.remove_member(world.bob)
    await cup.press(world.moderator, "Begin")
    await cup.settle()
    (table,) = (await cup.get()).tables
    assert world.bob.id not in (await world.bot.core.games.get(table.game_id)).user_ids
    assert "Bob · **0** (0) · withdrawn" in cup.text


@pytest.mark.parametrize("fate", ["archived", "locked"])
async def test_a_table_keeps_its_thread_unless_it_cannot_be_played_in(world, cup, fate):
    first, second = (await cup.begin(6, stages=2)).tables
    await cup.play_table(first)
    await world.bot.get_channel(first.thread_id).edit(**{fate: True})
    await cup.play_table(second)
    tables = (await cup.get()).stage_tables
    assert [table.playing for table in tables] == [True, True]
    assert [tables[0].thread_id == first.thread_id, tables[1].thread_id == second.thread_id] == [
        fate == "archived",
        True,
    ]


async def test_tables_wait_for_the_limit_on_threads_and_the_standings_say_so(world, cup):
    await cup.open(6)
    api, lifts_at = world.bot.services.api, world.now + 5 * MINUTE
    start_thread = api.start_thread

    async def limited(channel_id, name):
        if world.channel.threads and world.now < lifts_at:
            raise ThreadsLimited(lifts_at - world.now)
        return await start_thread(channel_id, name)

    world.monkeypatch.setattr(api, "start_thread", limited)
    await cup.press(world.moderator, "Begin")
    await cup.settle()
    assert "The other tables are dealt <t:" in cup.text
    await world.wait(5 * MINUTE)
    assert [table.playing for table in (await cup.get()).tables] == [True, True]
    assert "Discord limits" not in cup.text


async def test_a_match_that_the_computer_mostly_played_earns_nothing(world, cup):
    (table,) = (await cup.begin(3)).tables
    game = (await cup.play_table(table)).copy()
    order = [standing.seat for standing in results.standings(game)]
    game.update_seat(order[0], has_moved=True, own_choices=1, missed_choices=2)
    scores = scoring.table_scores(game)
    assert [scores[seat].points for seat in order] == [0, 24, 12]
    assert scores[order[0]].card_points == 0


async def test_a_win_by_auto_play_alone_is_given_its_points_and_no_contradiction(world, cup):
    await world.admin("defaults", hand_size=1)
    world.rig("5H", "KS", "QS", top="4H")
    (table,) = (await cup.begin(3)).tables
    # Auto-play ends a match only once someone has seen its last round.
    await world.run(people_at(world, await cup.get(), table)[1], "hand", cup.thread(table))
    game = await world.bot.core.games.get(table.game_id)
    assert not any(seat.has_moved for seat in game.seats)
    told = cup.told(world.member(game.seats[0].user_id))
    assert "+24 tournament points" in told
    assert "Not counted" not in told


@pytest.mark.parametrize("rules", ["mau_mau", "switch", "pesten", "countdown", "lowest"])
async def test_any_rules_make_a_tournament_that_the_best_player_wins(world, cup, rules):
    if rules == "lowest":
        setup = Setup(house=HouseRules(lowest_wins=True))
        await world.bot.core.preferences.set_server_defaults(
            world.guild.id, Defaults(setup, None), "en"
        )
    await cup.open(3, stages=1, rounds=1, **({} if rules == "lowest" else {"rules": rules}))
    assert ("✏️" in cup.text) == (rules == "lowest")
    await cup.press(world.moderator, "Begin")
    await cup.settle()
    (game,) = await cup.play_stage()
    (went_out,) = game.recaps[0].winners
    first, *others = scoring.standings(await cup.get())
    assert (first.entrant.user_id, first.points) == (game.seats[went_out].user_id, 24)
    assert all(first.card_points > other.card_points for other in others)
