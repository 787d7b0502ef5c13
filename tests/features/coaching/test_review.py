import asyncio
from contextlib import suppress
from dataclasses import replace

import pytest

from bot.features.coaching import commands, reviews
from bot.features.records.history import queries as history
from bot.service.workers import WorkersUnavailable
from engine.coaching import review as reviewing
from tests.world import buttons_of, said, text_of


@pytest.fixture(autouse=True)
def brief_looks(monkeypatch):
    brief = [replace(look, most_work_each=look.most_work_each // 4) for look in reviewing.LOOKS]
    monkeypatch.setattr(reviewing, "LOOKS", brief)


async def deal(world, **options):
    """Alice can play her nine and then go out with her eight, or waste the eight."""
    await world.deal_rigged(
        "9C 8D", "2H 3H", top="5C", stock="4C", rounds=1, auto_play="off", **options
    )


async def blunder(world):
    await world.run(world.alice, "play", card="8D", suit="hearts")
    await world.run(world.bob, "play", card="2H")


@pytest.fixture
async def lost(world):
    """Alice has wasted her eight, and lost."""
    await deal(world)
    await blunder(world)
    await world.finish()
    return world


@pytest.fixture
def trials(world, monkeypatch):
    """The trials that are sent to the workers."""
    workers, sent = world.bot.core.workers, []
    run = workers.run_in_background
    monkeypatch.setattr(workers, "run_in_background", lambda job: sent.append(job) or run(job))
    return sent


def slow_down(monkeypatch, owner, name):
    quick = getattr(owner, name)

    async def slow(*arguments):
        await asyncio.sleep(0.02)
        return await quick(*arguments)

    monkeypatch.setattr(owner, name, slow)


async def review(world, member=None):
    return await world.forge(member or world.alice, f"c8:review:{world.game_id}")


async def set_game(world, **fields):
    await world.bot.core.games.change(world.game_id, lambda game: vars(game).update(fields))


async def test_the_closing_message_leads_to_a_private_review_with_the_position(lost):
    before, mark = [text_of(message) for message in lost.public()], lost.mark()
    result = await lost.press(lost.alice, lost.table, "Review")
    text = said(result)
    assert "I went through 1 decision of yours" in text
    assert "Round 1: about " in text
    assert "Played: **8\u202f" in text
    assert "Better: **9\u202f" in text
    assert "It saves your 8\u202f" in text
    (picture,) = result.response.message.attachments
    assert "9 of Clubs, 8 of Diamonds" in picture.description
    assert "3\u202f" not in text
    assert [text_of(message) for message in lost.public()] == before
    assert "Going through your moves" in str(lost.env.http_requests[mark].json)


async def test_the_closing_dm_leads_to_it_and_stays_as_it_is(lost):
    message = lost.dms(lost.alice)[-1]
    assert "Better:" in said(await lost.press(lost.alice, message, "Review"))
    assert text_of(lost.dms(lost.alice)[-1]) == text_of(message)


async def test_history_leads_to_it_for_the_players_alone(lost):
    sheet = (await lost.run(lost.alice, "history", match=lost.game_id)).response
    assert "Better:" in said(await lost.press(lost.alice, sheet, "Review"))
    others = (await lost.run(lost.carol, "history", match=lost.game_id)).response
    assert "Review" not in buttons_of(others).values()


async def test_a_slow_start_still_ends_in_one_message(lost, monkeypatch):
    monkeypatch.setattr("bot.commands.interaction.answering.DEFER_SECONDS", 0)
    slow_down(monkeypatch, history, "match")
    message = lost.dms(lost.alice)[-1]
    result = await lost.press(lost.alice, message, "Review")
    assert len(result.followups) == 1
    assert "Better:" in said(result)
    assert text_of(lost.dms(lost.alice)[-1]) == text_of(message)


async def test_progress_is_shown_as_it_grows(lost, monkeypatch):
    monkeypatch.setattr(commands, "PROGRESS_SECONDS", 0.005)
    slow_down(monkeypatch, lost.bot.core.workers, "run_in_background")
    mark = lost.mark()
    await lost.press(lost.alice, lost.table, "Review")
    sent = [str(request.json) for request in lost.env.http_requests[mark:]]
    assert [text.count("▰") for text in sent if "▱" in text] == [0, 3, 6]


async def test_without_pictures_the_text_holds_the_position(lost):
    await lost.run(lost.alice, "settings", pictures=False)
    result = await review(lost)
    assert not result.response.message.attachments
    assert all(part in said(result) for part in ("5\u202f", "Your hand:", "Bob", "2 cards"))


async def test_good_play_has_nothing_clearly_wrong(world):
    await deal(world)
    await world.finish()
    assert "Nothing was clearly wrong" in said(await review(world))
    assert "nothing to review" in said(await review(world, world.bob))


@pytest.mark.parametrize("author", "tsa")
async def test_a_move_made_for_the_player_is_left_out(lost, author):
    await set_game(lost, authors=author + (await lost.game()).authors[1:])
    assert "nothing to review" in said(await review(lost))


@pytest.mark.parametrize("stayed", [True, False])
async def test_moves_stored_without_authors_are_reviewed_with_a_warning(lost, stayed):
    game = await lost.game()
    seats = (replace(game.seats[0], left=int(not stayed)), game.seats[1])
    await set_game(lost, authors="?" * len(game.authors), seats=seats)
    text = said(await review(lost))
    assert ("Better:" in text) == ("may include moves that were made for you" in text) == stayed


async def test_nobody_else_may_review_a_match(lost, trials):
    assert "match that you played in" in said(await lost.press(lost.carol, lost.table, "Review"))
    assert "match that you played in" in said(await lost.forge(lost.alice, "c8:review:999"))
    assert not trials


async def test_a_match_in_play_or_sealed_is_not_reviewed(world):
    await deal(world)
    await blunder(world)
    assert "when it is over" in said(await review(world))
    await world.finish()
    await set_game(world, sealed_until=world.now + 100)
    assert "the review opens after today (UTC). ⏳ <t:" in said(await review(world))
    sheet = (await world.run(world.alice, "history", match=world.game_id)).response
    assert "Review" not in buttons_of(sheet).values()
    await world.wait(100)
    sheet = (await world.run(world.alice, "history", match=world.game_id)).response
    assert "Review" in buttons_of(sheet).values()
    assert "Better:" in said(await review(world))


async def test_a_kept_review_is_not_shown_after_its_player_deletes_their_data(lost):
    await review(lost)
    await lost.forge(lost.alice, f"c8:erase:{lost.alice.id}")
    assert "match that you played in" in said(await review(lost))


async def test_repeated_taps_do_not_repeat_the_work(lost, trials):
    hasty = asyncio.create_task(lost.alice.click(lost.table, label="Review"))
    await asyncio.sleep(0)
    hasty.cancel()
    with suppress(asyncio.CancelledError):
        await hasty
    texts = {said(await lost.press(lost.alice, lost.table, "Review")) for _ in range(2)}
    assert len(texts) == 1
    assert len(trials) == 1 + 2 * len(reviewing.LOOKS)


async def test_a_failed_review_says_so_and_can_be_tried_again(lost, monkeypatch):
    async def broken(job):
        raise WorkersUnavailable

    with monkeypatch.context() as patch:
        patch.setattr(lost.bot.core.workers, "run_in_background", broken)
        assert "too busy" in said(await review(lost))
    assert "Better:" in said(await review(lost))


async def test_a_full_queue_refuses_at_once(lost, trials, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_WAITING", 0)
    assert "too busy" in said(await review(lost))
    assert not trials
