"""Challenges, rematches and the running score."""

import pytest

from bot.features.records.service import RecordService
from bot.games.setup import DAY, HOUR, Pace
from bot.games.status import Ending, Status
from tests.world import buttons_of, moves_on, said, text_of

HANDS = ("2H 3H", "7H 8S", "9H 8C")
"""Everyone moves once, and then whoever has the first seat goes out."""


async def play_a_match(world, players=2, **options):
    await world.deal_rigged(*HANDS[:players], top="5H", rounds=1, **options)
    await world.finish()


def newest_with(world, member, label):
    return next(dm for dm in reversed(world.dms(member)) if label in buttons_of(dm).values())


async def tap(world, member, label):
    return await world.press(member, newest_with(world, member, label), label)


async def follow(world, member):
    """Make a person's newest open game the world's."""
    world.game_id = max(game.id for game in await world.bot.core.games.of_person(member.id))
    return await world.game()


async def challenge(world, member, rival):
    return await member.context_menu(world.channel, "Challenge", rival)


async def test_a_rematch_is_one_tap_each_by_dm_and_keeps_the_score(world):
    await play_a_match(world)
    assert "Alice leads 1–0" in text_of(world.dms(world.bob)[-1])
    assert "accepted by Alice" in said(await tap(world, world.bob, "Rematch"))
    offer = world.dms(world.alice)[-1]
    assert "Bob offers you a rematch.\nAlice leads 1–0" in offer.content
    assert not offer.flags.suppress_notifications
    await tap(world, world.alice, "Accept")
    assert (await follow(world, world.bob)).status is Status.PLAYING
    hand = world.dms(world.bob)[-1]
    assert moves_on(hand)
    assert "Alice leads 1–0" in text_of(hand)
    await world.finish()
    assert "Level at 1–1" in text_of(world.dms(world.alice)[-1])


async def test_two_taps_on_rematch_by_anyone_make_one_table(world):
    await play_a_match(world)
    for member in (world.alice, world.alice, world.bob, world.bob):
        await tap(world, member, "Rematch")
    assert world.sql("SELECT status FROM games") == [("finished",), ("playing",)]
    (offer,) = (dm for dm in world.dms(world.bob) if "rematch" in dm.content)
    assert "Accept" not in buttons_of(offer).values()


async def test_an_old_matchs_button_leads_to_the_latest_rematch(world):
    await play_a_match(world)
    first = newest_with(world, world.alice, "Rematch")
    for _ in range(2):
        await tap(world, world.bob, "Rematch")
        await world.press(world.alice, first, "Rematch")
        await follow(world, world.alice)
        await world.finish()
    assert world.sql("SELECT status FROM games") == [("finished",)] * 3


async def test_those_who_accepted_can_start_without_the_rest_within_a_week(world):
    await play_a_match(world, 3)
    world.rig(*HANDS[:2], top="5H")
    await tap(world, world.alice, "Rematch")
    await world.wait(6 * DAY)
    waiting = await tap(world, world.bob, "Accept")
    assert "accepted by Carol" in said(waiting)
    await world.press(world.bob, waiting.response, "Deal without them")
    game = await follow(world, world.bob)
    assert (game.status, len(game.seats), game.guests.offer) == (Status.PLAYING, 2, None)
    assert "Wins so far" not in text_of(world.dms(world.alice)[-1])


@pytest.mark.parametrize(("pace", "lasts"), [("daily", 7 * DAY), ("live", DAY)])
async def test_an_unanswered_offer_lapses_without_ringing(world, pace, lasts):
    await play_a_match(world, pace=pace)
    await tap(world, world.alice, "Rematch")
    await follow(world, world.alice)
    sent = len(world.dms(world.alice))
    await world.wait(lasts - HOUR)
    assert (await world.game()).status is Status.LOBBY
    await world.wait(HOUR)
    assert ((await world.game()).ending, len(world.dms(world.alice))) == (Ending.LAPSED, sent)


async def test_a_declined_rematch_is_told_silently_and_cannot_be_pressed_for_ever(world):
    await play_a_match(world)
    for _ in range(3):
        await tap(world, world.alice, "Rematch")
        await tap(world, world.bob, "Decline")
        told = world.dms(world.alice)[-1]
        assert "declined" in text_of(told)
        assert told.flags.suppress_notifications
    assert "several times today" in said(await tap(world, world.alice, "Rematch"))


async def test_the_last_decline_deals_for_those_who_accepted(world):
    await play_a_match(world, 3)
    world.rig(*HANDS[:2], top="5H")
    await tap(world, world.alice, "Rematch")
    await tap(world, world.bob, "Accept")
    await tap(world, world.carol, "Decline")
    assert (await follow(world, world.bob)).user_ids == [world.alice.id, world.bob.id]
    assert (await world.game()).status is Status.PLAYING


async def test_nobody_is_dealt_terms_that_they_were_not_offered(world):
    await play_a_match(world)
    await tap(world, world.alice, "Rematch")
    await world.run(world.alice, "start", pace="live")
    assert "Accept" not in buttons_of(world.dms(world.bob)[-1]).values()
    assert [user.id for user in world.table.mentions] == [world.bob.id]
    await world.press(world.bob, world.table, "Join")
    assert (await follow(world, world.bob)).status is Status.LOBBY


async def test_a_rematch_goes_on_beside_a_game_that_has_taken_the_channel(world):
    await play_a_match(world)
    await world.run(world.dave, "start")
    await tap(world, world.alice, "Rematch")
    await tap(world, world.bob, "Accept")
    game = await follow(world, world.bob)
    assert (game.status, game.shares_channel) == (Status.PLAYING, True)
    assert (await world.finish()).status is Status.FINISHED


async def test_an_open_offer_gives_up_the_channel(world):
    await play_a_match(world)
    await tap(world, world.alice, "Rematch")
    await world.press(world.dave, (await world.run(world.dave, "start")).response, "Make room")
    assert "Your table is open" in await world.ask(world.dave, "start")
    await tap(world, world.bob, "Accept")
    assert (await follow(world, world.bob)).status is Status.PLAYING


async def test_someone_who_has_left_the_server_or_was_removed_offers_nothing(world):
    await world.deal(3)
    await world.admin("remove", player=world.carol)
    await world.admin("end")
    forged = f"c8:rematch:{world.game_id}"
    world.guild.remove_member(world.bob)
    assert "no longer both reach" in said(await tap(world, world.bob, "Rematch"))
    await world.forge(world.carol, forged)
    assert not any("offers you" in dm.content for dm in world.dms(world.alice))


async def test_rivalries_are_listed_in_a_dm_each_with_a_rematch(world):
    await play_a_match(world)
    stats = await world.bob.user.slash("crazy8 stats")
    assert "**Alice** · Alice leads 1–0" in said(stats)
    assert "rivalries" not in await world.ask(world.bob, "stats")
    listed = await world.bob.user.slash("crazy8 games")
    await world.press(world.bob, listed.response, "Rematch · Alice 0–1")
    assert "Bob offers you a rematch" in world.dms(world.alice)[-1].content


async def test_deleting_ones_data_ends_ones_rivalries_and_any_offer_to_one(world):
    await play_a_match(world)
    await tap(world, world.alice, "Rematch")
    await follow(world, world.alice)
    await world.bot.services.features[RecordService].privacy.erase(world.bob.id)
    assert (await world.game()).ending is Ending.DECLINED
    assert world.sql("SELECT * FROM rivalries") == []


@pytest.mark.parametrize("busy", [False, True])
async def test_a_challenge_mentions_the_rival_and_deals_the_last_setup_when_accepted(world, busy):
    await world.deal(1, computers=1, rules="action", pace="relaxed", rounds=3)
    if not busy:
        await world.admin("end")
    await challenge(world, world.alice, world.bob)
    posted = world.table
    assert [user.id for user in posted.mentions] == [world.bob.id]
    assert "**Alice** challenges you" in posted.content
    assert world.dms(world.bob) == []
    assert "invitation-only" in said(await world.press(world.carol, posted, "Accept"))
    assert "isn't waiting for your" in said(await world.press(world.carol, posted, "Decline"))
    assert "Your " in said(await world.press(world.bob, posted, "Accept"))
    game = await follow(world, world.bob)
    assert (game.status, game.user_ids) == (Status.PLAYING, [world.alice.id, world.bob.id])
    assert (game.setup.rule_set, game.setup.pace, game.setup.rules.rounds) == (
        "action",
        Pace.RELAXED,
        3,
    )
    assert (len(game.seats), game.shares_channel) == (2, busy)


async def test_challenges_to_one_person_are_bounded(world):
    assert "another person" in said(await challenge(world, world.alice, world.alice))
    for _ in range(3):
        await challenge(world, world.alice, world.bob)
        assert "still open" in said(await challenge(world, world.alice, world.bob))
        await world.press(world.bob, world.table, "Decline")
        assert "declined" in text_of(world.table)
    assert "several times today" in said(await challenge(world, world.alice, world.bob))
    assert world.dms(world.bob) == []
    assert "accepted by Carol" in said(await challenge(world, world.alice, world.carol))


async def test_inviting_someone_in_a_dm_says_how_to_challenge_them(world):
    answer = await world.alice.user.slash("crazy8 start", invite=world.bob.user)
    assert "**Challenge**" in said(answer)
    assert world.sql("SELECT * FROM games") == []


async def test_a_stranger_cannot_sit_down_at_an_offer_nor_be_joined_by_a_rematch(world):
    await play_a_match(world)
    closing = world.table
    await world.run(world.dave, "start")
    await world.press(world.alice, closing, "Rematch")
    offer = await follow(world, world.alice)
    assert offer.offered_ids == [world.bob.id]
    assert "invitation-only" in said(await world.forge(world.carol, f"c8:join:{offer.id}"))


async def test_an_offer_from_an_old_match_has_todays_score_and_leaving_does_not_save_it(world):
    await play_a_match(world)
    first = newest_with(world, world.bob, "Rematch")
    await world.deal_rigged(*HANDS[:2], top="5H", rounds=1)
    for _ in range(2):
        await world.type_move()
    await world.press(world.bob, (await world.run(world.bob, "leave")).response, "Leave the match")
    await world.press(world.bob, first, "Rematch")
    assert "Alice leads 2–0" in world.dms(world.alice)[-1].content


async def test_someone_who_has_left_the_server_cannot_accept(world):
    await play_a_match(world)
    await tap(world, world.alice, "Rematch")
    world.guild.remove_member(world.bob)
    assert "no longer both reach" in said(await tap(world, world.bob, "Accept"))


async def test_someone_who_came_back_early_hears_of_a_rematch(world):
    await world.deal_rigged(*HANDS[:2], top="5H", rounds=1)
    await world.run(world.alice, "away", days=14)
    await world.run(world.alice, "play", card="2H")
    await world.finish()
    await tap(world, world.bob, "Rematch")
    assert "offers you a rematch" in world.dms(world.alice)[-1].content


async def test_a_crash_before_the_last_match_learns_of_its_rematch_makes_no_second(world):
    await play_a_match(world)
    last = await world.game()
    await tap(world, world.alice, "Rematch")
    await world.bot.core.games.change(last.id, lambda game: setattr(game, "rematch_id", None))
    await tap(world, world.bob, "Rematch")
    assert world.sql("SELECT status FROM games WHERE ended_at IS NULL") == [("playing",)]
