"""Who may sit down, and what the people at a table hear of it."""

import pytest

from bot.games.setup import DAY, HOUR, MINUTE, Pace
from bot.games.status import Ending, Status
from engine.auto_play import AutoPlay
from engine.opponents import Level
from tests.world import buttons_of, said, text_of

HANDS = ("QH 2H 9H JH", "3H 4H 7H KH")


async def more(world):
    return (await world.press(world.alice, world.lobby, "More")).response


async def panel(world):
    return (await world.press(world.alice, await more(world), "Invite or remove")).response


async def pick(world, message, action, *values, member=None):
    message = getattr(message, "message", message)
    target = f"c8:{action}:{world.game_id}"
    return await (member or world.alice).select(message, values, custom_id=target)


async def delete_data(world, member):
    asked = await world.run(member, "privacy", action="delete")
    await world.press(member, asked.response, custom_id=f"c8:erase:{member.id}")


def stored_text(world):
    return str(world.sql("SELECT state, outbox FROM games"))


async def test_joining_a_running_match_is_a_request_that_any_player_answers(world):
    before = await world.deal_rigged(*HANDS, top="5H")
    assert "asked the players" in await world.ask(world.carol, "join")
    assert "asked already" in await world.ask(world.carol, "join")
    assert (await world.game()).seats == before.seats
    assert "Carol asks to join" in text_of(world.table)
    assert world.dms(world.carol) == []
    assert "not in this game" in said(await world.press(world.dave, world.table, "Admit"))
    assert "yet to answer" in said(await world.press(world.carol, world.table, "Admit"))
    assert "yet to answer" in await world.ask(world.carol, "hand")
    late = next(id_ for id_ in buttons_of(world.dms(world.alice)[-1]) if ":decline:" in id_)
    await world.restart()
    await world.press(world.bob, world.dms(world.bob)[-1], "Admit")
    assert (await world.game()).seats[2].late
    assert "You're in from the next round" in world.dms(world.carol)[-1].content
    assert "already been answered" in said(await world.forge(world.alice, late))
    assert late not in buttons_of(world.dms(world.alice)[-1])


async def test_someone_who_was_declined_is_told_and_cannot_ask_again(world):
    await world.deal(2)
    await world.run(world.carol, "join")
    await world.press(world.alice, world.table, "Decline")
    assert world.table.content.startswith(f"<@{world.carol.id}> The players are keeping")
    assert "can't join this game" in await world.ask(world.carol, "join")


async def test_until_dealt_in_a_joiner_cannot_vote_resume_or_block(world):
    await world.deal_rigged(*HANDS, top="5H")
    await world.admit(world.carol)
    for member in (world.alice, world.bob):
        await world.run(member, "pause")
    for command in ("resume", "pause", "end"):
        assert "no cards yet" in await world.ask(world.carol, command)
    assert (await world.game()).status is Status.PAUSED
    assert "Nothing is played meanwhile" in await world.ask(world.alice, "end")
    await world.run(world.bob, "end")
    assert (await world.game()).ending is Ending.AGREED


async def test_a_waiting_joiner_keeps_no_game_awake(world):
    await world.deal_rigged(*HANDS, top="5H", pace="live", auto_play="off")
    await world.admit(world.carol)
    await world.wait(10 * MINUTE)
    assert (await world.game()).status is Status.ASLEEP
    assert "nobody can let you in" in await world.ask(world.dave, "join")


async def test_a_stranger_gets_the_channel_of_a_sleeping_game_but_cannot_close_it(world):
    await world.deal_rigged(*HANDS, top="5H", pace="live", auto_play="off")
    await world.wait(10 * MINUTE)
    offer = await world.run(world.carol, "start")
    await world.press(world.carol, offer.response, "Make room")
    assert "table is open" in await world.ask(world.carol, "start")
    assert (await world.game()).status is Status.ASLEEP
    await world.press(world.alice, world.dms(world.alice)[-1], "I'm back")
    assert (await world.game()).status is Status.PLAYING


async def make_room_beside_a_sleeping_game(world):
    await world.deal(3, pace="live")
    await world.wait(HOUR)
    await world.press(world.dave, (await world.run(world.dave, "start")).response, "Make room")


async def test_a_moderator_ends_a_game_that_gave_up_its_channel(world):
    await make_room_beside_a_sleeping_game(world)
    assert "game is over" in await world.admin("end")
    assert (await world.game()).ending is Ending.MODERATOR


async def test_a_moderator_reaches_the_older_of_two_games_in_a_channel(world):
    await make_room_beside_a_sleeping_game(world)
    await world.run(world.dave, "start")
    assert "Carol is out" in await world.admin("remove", player=world.carol)
    assert (await world.game()).seats[2].left
    target = f"c8:admin-end:{world.game_id}"
    await world.forge(world.dave, target)
    assert not (await world.game()).status.over
    asked = await world.moderator.slash(world.channel, "crazy8-admin end")
    assert f"**Match #{world.game_id}** · <#{world.channel.id}> · Alice · Bob" in said(asked)
    asked = await world.press(world.moderator, asked.response, custom_id=target)
    assert not (await world.game()).status.over
    await world.press(world.moderator, asked.response, "End the game")
    assert (await world.game()).ending is Ending.MODERATOR
    assert "You're in" in await world.ask(world.bob, "join")


async def test_a_game_that_gave_up_its_channel_closes_when_the_bot_is_removed(world):
    await make_room_beside_a_sleeping_game(world)
    await world.bot.services.membership.record(world.guild.id, is_in=False)
    assert (await world.game()).ending is Ending.CHANNEL_GONE


def pings(world, words):
    return [user.id for m in world.public() if words in m.content for user in m.mentions]


@pytest.mark.parametrize(("players", "dealt"), [(2, False), (2, True), (3, True)])
async def test_someone_whom_a_moderator_removes_is_told(world, players, dealt):
    await (world.deal if dealt else world.seat)(players)
    await world.admin("remove", player=world.bob)
    assert pings(world, "A moderator has taken you out") == [world.bob.id]


async def test_someone_still_asking_to_join_is_told_when_the_match_ends(world):
    await world.deal_rigged(*HANDS, top="5H", rounds=2)
    await world.run(world.carol, "join")
    await world.finish()
    assert pings(world, "before anyone answered") == [world.carol.id]


async def test_nobody_joins_in_the_last_round(world):
    await world.deal_rigged(*HANDS, top="5H", rounds=2)
    await world.run(world.carol, "join")
    while not (await world.game()).recaps:
        await world.type_move()
    assert "no round is left" in said(await world.press(world.alice, world.table, "Admit"))
    assert "no round is left" in await world.ask(world.dave, "join")


async def test_the_others_hear_who_left_who_was_removed_and_who_plays_on(world):
    await world.deal(4)
    await world.press(world.bob, (await world.run(world.bob, "leave")).response, "Leave the match")
    await world.admin("remove", player=world.carol)
    news = "\n".join(message.content for message in world.dms(world.dave))
    assert "Bob has left the game.\nThe computer plays that seat" in news
    assert "Carol has been removed from the game.\nThe computer plays that seat" in news


async def test_commands_in_a_threads_channel_reach_its_table_and_name_it(world):
    await world.admin("defaults", threads=True)
    await world.run(world.alice, "start")
    (game,) = await world.bot.core.games.in_server(world.guild.id)
    world.game_id, thread = game.id, f"<#{game.place.channel_id}>"
    await world.forge(world.bob, f"c8:join:{game.id}")
    await world.forge(world.carol, f"c8:join:{game.id}")
    await world.forge(world.alice, f"c8:deal:{game.id}")
    assert "are in its threads" in await world.ask(world.dave, "join")
    assert thread in await world.admin("remove", player=world.carol)
    asked = await world.moderator.slash(world.channel, "crazy8-admin end")
    assert f"{thread} · Alice · Bob" in said(asked)
    await world.press(world.moderator, asked.response, "End the game")
    assert (await world.game()).ending is Ending.MODERATOR


async def test_a_paused_game_against_computers_gives_way(world):
    await world.deal(1, computers=1)
    await world.run(world.alice, "pause")
    await world.press(world.bob, (await world.run(world.bob, "start")).response, "Make room")
    assert "table is open" in await world.ask(world.bob, "start")
    assert (await world.game()).status is Status.PAUSED


@pytest.mark.parametrize("dealt", [False, True])
async def test_a_removal_outlasts_the_deletion_of_ones_data(world, dealt):
    await (world.deal if dealt else world.seat)(3)
    await world.admin("remove", player=world.carol)
    assert "can't join this game" in await world.ask(world.carol, "join")
    await delete_data(world, world.carol)
    assert str(world.carol.id) not in stored_text(world)
    assert "can't join this game" in await world.ask(world.carol, "join")


async def test_deleting_ones_data_withdraws_a_request_and_news_that_is_waiting(world):
    await world.deal(2)
    await world.run(world.bob, "away", days=3)
    await world.run(world.carol, "join")
    assert "Carol" in stored_text(world)
    await delete_data(world, world.carol)
    assert "Carol" not in stored_text(world)
    assert str(world.carol.id) not in stored_text(world)


async def test_the_host_removes_players_and_sets_each_computers_level(world):
    await world.seat(3, computers=2)
    assert "Only the host" in said(await world.forge(world.bob, f"c8:seats:{world.game_id}"))
    await pick(world, await panel(world), "set-level", "Deuce hard")
    await pick(world, await panel(world), "unseat", "Pip")
    stale = await panel(world)
    await pick(world, await panel(world), "unseat", str(world.bob.id))
    assert "no longer at the table" in said(await pick(world, stale, "unseat", str(world.bob.id)))
    await world.run(world.alice, "add-computer", level="easy")
    assert [(seat.name, seat.level) for seat in (await world.game()).seats] == [
        ("Alice", None),
        ("Deuce", Level.HARD),
        ("Carol", None),
        ("Pip", Level.EASY),
    ]
    assert world.table.content.startswith(f"<@{world.bob.id}> The host has taken you off")
    assert "Bob has been removed" in world.dms(world.carol)[-1].content
    assert world.dms(world.alice) == []
    assert "can't join this game" in await world.ask(world.bob, "join")


async def test_invitations_are_mentions_and_open_an_invitation_only_table(world):
    await world.seat(1, invite=world.bob)
    invitation = world.table
    assert invitation.content.startswith(f"<@{world.bob.id}> Alice invites you")
    await world.press(world.alice, await panel(world), "Make it invitation-only")
    assert "Invitation only" in text_of(world.lobby)
    assert "invitation-only" in await world.ask(world.carol, "join")
    await pick(world, await panel(world), "invite", world.bob, world.carol, world.dave)
    assert [user.id for user in world.table.mentions] == [world.carol.id, world.dave.id]
    assert world.dms(world.bob) == world.dms(world.carol) == []
    await world.press(world.bob, invitation, "Join")
    assert "You're in" in await world.ask(world.carol, "join")
    assert "Nobody new" in await world.ask(world.alice, "start", invite=world.dave)
    await world.run(world.alice, "deal")
    assert "invitation-only" in await world.ask(world.people[4], "join")


async def test_the_host_hears_that_the_lobby_is_ready_and_that_it_will_lapse(world):
    await world.seat(1)
    lapses = f"<t:{int((await world.game()).opened_at + DAY)}:R>"
    await world.wait(HOUR)
    await world.run(world.bob, "join")
    await world.run(world.carol, "join")
    await world.wait(20 * HOUR)
    ready, warning = world.dms(world.alice)
    assert ("ready to deal" in ready.content, "close soon" in warning.content) == (True, True)
    assert lapses in text_of(world.lobby)
    assert lapses in warning.content
    await world.press(world.alice, warning, "Deal")
    assert (await world.game()).status is Status.PLAYING


async def test_seated_people_hear_of_a_change_and_of_a_departure(world):
    await world.seat(3, pace="relaxed")
    await pick(world, await more(world), "set-pace", "live")
    assert "2 minutes a turn" in world.dms(world.carol)[-1].content
    await world.press(world.bob, world.dms(world.bob)[-1], "Leave")
    assert "Bob has left" in world.dms(world.carol)[-1].content
    assert (await world.game()).setup.pace is Pace.LIVE


async def test_the_hosts_panel_sets_the_length_and_auto_play(world):
    await world.seat(2)
    await pick(world, await more(world), "set-length", "rounds-3")
    await pick(world, await more(world), "set-auto-play", "obvious")
    assert "3 rounds" in text_of(world.lobby)
    assert "Auto-play: Obvious turns" in text_of(world.lobby)
    await pick(world, await more(world), "set-length", "usual")
    setup = (await world.game()).setup
    assert (setup.house.changes, setup.auto_play) == ({}, AutoPlay.OBVIOUS)
    refused = await pick(world, world.lobby, "set-way", "now", member=world.bob)
    assert "Only the host" in said(refused)


async def test_a_proposal_names_its_proposer_and_reaches_each_player(world):
    await world.deal(3)
    await world.run(world.bob, "end")
    assert "Bob proposes ending" in text_of(world.table)
    for member in (world.alice, world.carol):
        assert "Bob proposes ending" in world.dms(member)[-1].content
        await world.press(member, world.dms(member)[-1], "Agree to end")
    assert (await world.game()).ending is Ending.AGREED


async def test_an_open_hand_gains_the_button_to_agree(world):
    await world.deal_rigged(*HANDS, top="5H")
    hand = (await world.run(world.bob, "hand")).response
    await world.run(world.alice, "pause")
    assert "Agree to pause" in buttons_of(hand).values()


async def test_players_hear_of_a_rematch_and_an_old_button_shows_their_hand(world):
    await world.deal_rigged("2H", "8S", top="5H", rounds=1)
    await world.finish()
    closing = world.table
    await world.press(world.alice, closing, "Rematch")
    assert "Alice offers you a rematch" in world.dms(world.bob)[-1].content
    await world.run(world.bob, "join")
    assert "Your hand" in said(await world.press(world.bob, closing, "Rematch"))


@pytest.mark.parametrize("dealt", [False, True])
async def test_joining_and_leaving_in_a_loop_is_bounded(world, dealt):
    await (world.deal if dealt else world.seat)(2)
    for _ in range(3):
        await world.run(world.carol, "join")
        assert "You've left" in await world.ask(world.carol, "leave")
    assert "too often" in await world.ask(world.carol, "join")


@pytest.mark.parametrize("dealt", [False, True])
async def test_deleting_ones_data_does_not_reset_the_limit_on_joining(world, dealt):
    await (world.deal if dealt else world.seat)(2)
    for _ in range(3):
        await world.run(world.carol, "join")
        await delete_data(world, world.carol)
    assert str(world.carol.id) not in stored_text(world)
    assert "too often" in await world.ask(world.carol, "join")


async def test_one_member_hosts_only_so_many_tables_in_a_server(world):
    for number in range(12):
        await world.run(world.alice, "start", world.guild.create_text_channel(f"table{number}"))
    assert "already host 12" in await world.ask(world.alice, "start")
    assert "table is open" in await world.ask(world.bob, "start")


async def test_a_lobby_that_was_never_dealt_is_deleted_a_week_after_it_closes(world):
    dealt = await world.deal(2)
    await world.admin("end")
    await world.seat(2)
    await world.wait(7 * DAY)
    assert len(world.sql("SELECT id FROM games")) == 2
    await world.wait(DAY)
    assert world.sql("SELECT DISTINCT game_id FROM seats") == [(dealt.id,)]
    assert world.sql("SELECT id FROM games") == [(dealt.id,)]


async def test_cancel_takes_the_question_away(world):
    await world.deal(2)
    asked = await world.run(world.alice, "leave")
    await world.press(world.alice, asked.response, "Cancel")
    assert (buttons_of(asked.response), (await world.game()).status) == ({}, Status.PLAYING)


async def test_the_rematch_of_an_invitation_only_game_is_never_open_to_strangers(world):
    await world.seat(2)
    await world.forge(world.alice, f"c8:restrict:{world.game_id}:1")
    await world.run(world.alice, "deal")
    for member in (world.alice, world.bob):
        await world.run(member, "end")
    commits = []
    world.bot.core.games.listeners.append(commits.append)
    await world.press(world.alice, world.table, custom_id=f"c8:rematch:{world.game_id}")
    lobbies = [stored.game for stored in commits if stored.game.id != world.game_id]
    assert {game.guests.invitation_only for game in lobbies} == {True}
    assert "invitation-only" in await world.ask(world.carol, "join")
    assert "Your hand" in await world.ask(world.bob, "join")
