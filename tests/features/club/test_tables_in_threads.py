"""Tables in threads: the offer, the server's default, the limits, and archiving."""

import discord
import pytest

from bot.commands.table_request import TableRequest, parse_request, request_token
from bot.games.lobby import MOST_TABLES_HOSTED
from bot.games.refusals import UnknownButton
from bot.games.setup import DAY, HOUR, HouseRules, Pace, Setup
from bot.render.screen import action_id
from engine.auto_play import AutoPlay
from engine.opponents import Level
from engine.rules import ActionCards, Chaining
from tests.features.club import organiser
from tests.features.club.organiser import is_archived
from tests.world import buttons_of, said

NEW_TABLE = "New table in a thread"


def labels(result):
    message = result.response.message
    return [item.label for row in message.components for item in row.children]


async def game_in(world, channel):
    games = world.bot.core.games
    return await games.get(await games.id_in_channel(channel.id))


async def take_offer(world, member, channel=None, **options):
    offer = await world.run(member, "start", channel, **options)
    return said(await world.press(member, offer.response, NEW_TABLE))


@pytest.fixture
async def threads_default(world):
    assert "thread" in await world.admin("defaults", threads=True)


async def test_start_in_a_busy_channel_offers_the_same_table_in_a_thread(world):
    await world.deal()
    options = {"rules": "party", "pace": "live", "hand_size": 3, "computers": 2, "level": "easy"}
    offer = await world.run(world.carol, "start", **options)
    assert "already has a game" in said(offer)
    assert world.channel.threads == []
    await world.restart()
    answer = said(await world.press(world.carol, offer.response, NEW_TABLE))
    (thread,) = world.channel.threads
    assert (thread.name, f"<#{thread.id}>" in answer) == ("Carol's table", True)
    game = await game_in(world, thread)
    assert game.setup == Setup("party", Pace.LIVE, HouseRules(hand_size=3))
    assert [seat.level or seat.name for seat in game.seats] == ["Carol", Level.EASY, Level.EASY]
    assert "Join" in buttons_of(world.public(thread)[-1]).values()


async def test_join_on_a_full_table_opens_one_like_it_and_the_next_person_is_sent_there(world):
    await world.seat(7, rules="party")
    eighth, ninth = world.people[7], world.moderator
    offer = await world.press(eighth, world.lobby, "Join")
    assert "at most 7" in said(offer)
    await world.press(eighth, offer.response, NEW_TABLE)
    (thread,) = world.channel.threads
    assert (await game_in(world, thread)).setup == (await world.game()).setup
    assert labels(await world.run(ninth, "join")) == [thread.name, NEW_TABLE]
    await world.run(world.alice, "deal")
    assert NEW_TABLE in labels(await world.run(ninth, "join"))


async def test_a_busy_thread_offers_one_beside_it_unless_it_is_private(world):
    public = await organiser.thread_in(world, world.channel)
    private = await organiser.thread_in(world, world.channel, private=True, members=world.people)
    for thread in (public, private):
        await world.seat(2, thread)
    assert NEW_TABLE not in labels(await world.run(world.carol, "start", private))
    await take_offer(world, world.carol, public)
    assert len(world.channel.threads) == 3


@pytest.mark.parametrize("denied", ["send_messages", "send_messages_in_threads"])
async def test_nobody_makes_a_thread_where_they_could_not_post(world, denied):
    channel = organiser.channel_denying(world, world.carol, denied)
    await world.seat(2, channel)
    assert NEW_TABLE not in labels(await world.run(world.carol, "start", channel))


async def test_an_offer_is_checked_again_when_taken_and_a_public_copy_does_nothing(world):
    await world.seat()
    offer = await world.run(world.carol, "start")
    target = next(id_ for id_, label in buttons_of(offer.response).items() if label == NEW_TABLE)
    assert "don't know that button" in said(await world.forge(world.dave, target))
    everyone = world.bot.get_guild(world.guild.id).default_role
    await everyone.edit(
        permissions=everyone.permissions & ~discord.Permissions(use_application_commands=True)
    )
    await world.env.settle()
    assert "where you can post" in said(await world.press(world.carol, offer.response, NEW_TABLE))
    assert world.channel.threads == []


async def test_a_server_that_has_not_granted_threads_works_as_before_and_is_told(world):
    channel = organiser.channel_denying(world, organiser.bot_role(world), "create_public_threads")
    chosen = await world.moderator.slash(channel, "crazy8-admin defaults", threads=True)
    opened = await world.run(world.alice, "start", channel)
    busy = await world.run(world.bob, "start", channel)
    for answer in (chosen, opened, busy):
        assert "**Create Public Threads**" in said(answer)
    assert NEW_TABLE not in labels(busy)
    assert (channel.threads, (await game_in(world, channel)).user_ids) == ([], [world.alice.id])


async def test_by_default_each_start_gets_a_thread_but_a_host_only_one(world, threads_default):
    await world.admin("defaults", pace="live")
    for member in (world.alice, world.bob):
        await world.run(member, "start")
    assert "already have a lobby" in await world.ask(world.alice, "start")
    names = [thread.name for thread in world.channel.threads]
    assert names == ["Alice's table", "Bob's table"]
    assert await world.bot.core.games.id_in_channel(world.channel.id) is None
    assert labels(await world.run(world.carol, "join")) == names[::-1]
    await world.admin("defaults", threads=False)
    await world.run(world.carol, "start")
    assert (await game_in(world, world.channel)).user_ids == [world.carol.id]


async def test_a_command_typed_in_the_channel_reaches_ones_table_in_its_thread(
    world, threads_default
):
    await world.run(world.alice, "start")
    (thread,) = world.channel.threads
    await world.run(world.bob, "join", thread)
    await world.run(world.alice, "deal", thread)
    before = await game_in(world, thread)
    world.game_id = before.id
    await world.type_move(world.channel)
    assert (await world.game()).match.step > before.match.step
    assert "#games" in await world.ask(world.bob, "hand")
    assert "no game here" in await world.ask(world.carol, "hand")


async def test_by_default_a_thread_of_ones_own_is_used_as_it_is(world, threads_default):
    thread = await organiser.thread_in(world, world.channel)
    await world.run(world.alice, "start", thread)
    assert not (await game_in(world, thread)).place.own_thread


async def test_if_discord_makes_no_thread_a_free_channel_is_used(world, threads_default):
    path = f"/channels/{world.channel.id}/threads"
    world.env.inject_error("POST", path, status=400, code=160006, times=None)
    assert "Your table is open" in await world.ask(world.alice, "start")
    assert "didn't open a thread" in await take_offer(world, world.bob)


async def test_impossible_rules_make_no_thread(world, threads_default):
    assert "hand_size" in await world.ask(world.alice, "start", hand_size=25, computers=6)
    assert world.channel.threads == []


async def test_one_person_cannot_make_threads_without_bound(world, threads_default):
    async def deal_some(count):
        for _ in range(count):
            await world.run(world.alice, "start", computers=1, pace="relaxed")
            await world.run(world.alice, "deal", world.channel.threads[-1])

    await deal_some(10)
    assert world.channel.threads[-1].name == "Alice's table (10)"
    assert "try again" in await world.ask(world.alice, "start")
    await world.wait(HOUR)
    await deal_some(MOST_TABLES_HOSTED - 10)
    await world.restart()
    assert "Finish or leave one" in await world.ask(world.alice, "start")
    assert len(world.channel.threads) == MOST_TABLES_HOSTED


async def play_in_a_new_thread(world):
    world.rig("5H", "KS", top="4H")
    await world.run(world.alice, "start", hand_size=1, rounds=1)
    thread = world.channel.threads[-1]
    await world.run(world.bob, "join", thread)
    await world.run(world.alice, "deal", thread)
    return thread


async def test_a_thread_stays_open_for_a_rematch_and_is_archived_a_week_later(
    world, threads_default
):
    thread = await play_in_a_new_thread(world)
    await world.run(world.alice, "play", thread, card="5H")
    await world.restart()
    await world.wait(6 * DAY)
    assert not is_archived(world, thread)
    await world.wait(DAY)
    assert is_archived(world, thread)


async def test_the_wait_runs_from_the_last_game_in_the_thread(world, threads_default):
    await world.admin("defaults", pace="live")
    thread = await play_in_a_new_thread(world)
    await world.run(world.alice, "play", thread, card="5H")
    await world.wait(23 * HOUR)
    await world.run(world.carol, "start", thread)
    await world.run(world.carol, "leave", thread)
    await world.wait(2 * HOUR)
    assert (is_archived(world, thread), len(world.channel.threads)) == (False, 1)
    await world.wait(DAY)
    assert is_archived(world, thread)


async def test_a_hosts_next_table_gets_a_new_thread_and_their_name_is_not_stored(
    world, threads_default
):
    first = await play_in_a_new_thread(world)
    await world.run(world.alice, "play", first, card="5H")
    await world.run(world.alice, "start")
    _, second = world.channel.threads
    assert (is_archived(world, first), second.name) == (False, "Alice's table")
    assert (await game_in(world, second)).place.channel_name == "games"


async def test_a_thread_that_a_person_made_is_not_archived(world):
    thread = await organiser.thread_in(world, world.channel)
    await organiser.quick_match(world, thread)
    await world.wait(8 * DAY)
    assert not is_archived(world, thread)


def test_the_longest_request_fits_a_button_and_comes_back_whole():
    house = HouseRules(
        1000, 25, True, False, True, ActionCards.PRINTED, Chaining.ALL, 100, 100, 100
    )
    setup = Setup("traditional", Pace.RELAXED, house, AutoPlay.OFF)
    for request in (TableRequest(Setup()), TableRequest(setup, (Level.HARD,) * 6, 2**63 - 1)):
        token = request_token(request)
        assert len(action_id("thread", token)) <= 100
        assert parse_request(token) == request


@pytest.mark.parametrize(
    "token",
    [
        "",
        "a.b.c",
        request_token(TableRequest(Setup(house=HouseRules(target=10**6)))),
        request_token(TableRequest(Setup("live"))),
        request_token(TableRequest(Setup(), (Level.EASY,) * 7)),
    ],
)
def test_a_request_that_start_could_not_make_is_refused(token):
    with pytest.raises(UnknownButton):
        parse_request(token)
