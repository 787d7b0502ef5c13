import discord

from bot.games.setup import DAY, MINUTE, Pace
from bot.games.status import Ending, Status
from engine.opponents import Level
from engine.rules import RULE_SETS, Chaining
from tests.world import buttons_of, said, text_of


async def test_the_lobby_says_that_joining_allows_dms(world):
    await world.seat(2)
    labels = list(buttons_of(world.table).values())
    assert labels == ["Join", "Leave", "How to play", "Deal", "Add computer", "Invite or remove"]
    text = text_of(world.table)
    assert "lets me DM you" in text
    assert "👑 Alice" in text
    assert "👤 Bob" in text
    assert "First to 100 points" in text


async def test_one_game_per_channel_but_many_per_server_and_person(world):
    await world.seat(1)
    assert "already has a game" in await world.ask(world.bob, "start")
    await world.deal(2, world.guild.create_text_channel("more"))
    assert world.sql("SELECT status FROM games ORDER BY id") == [("lobby",), ("playing",)]


async def test_the_host_deals_and_after_ten_minutes_anyone_seated_may(world):
    await world.seat(2)
    assert "The host, Alice, deals" in await world.ask(world.bob, "deal")
    await world.wait(10 * MINUTE)
    assert "not in this game" in await world.ask(world.carol, "deal")
    assert "You: 0 pts" in await world.ask(world.bob, "deal")
    assert "already dealt" in await world.ask(world.alice, "deal")


async def test_when_the_host_leaves_the_next_player_hosts_and_the_buttons_still_work(world):
    await world.seat(3)
    await world.press(world.alice, world.table, "Leave")
    assert "👑 Bob" in text_of(world.table)
    await world.press(world.bob, world.table, "Deal")
    assert [seat.name for seat in (await world.game()).seats] == ["Bob", "Carol"]


async def test_an_empty_lobby_closes_and_frees_the_channel(world):
    await world.seat(1, computers=2)
    await world.run(world.alice, "leave")
    assert (await world.game()).ending is Ending.EMPTY
    assert "table is open" in await world.ask(world.bob, "start")


async def test_an_undealt_lobby_lapses_after_a_day(world):
    await world.seat(2)
    await world.wait(DAY - MINUTE)
    assert (await world.game()).status is Status.LOBBY
    await world.wait(MINUTE)
    assert "the lobby closed" in text_of(world.table)
    assert world.dms(world.bob) == []


async def test_a_table_seats_two_to_seven(world):
    await world.seat(1)
    assert "takes two" in await world.ask(world.alice, "deal")
    assert "already have a seat" in await world.ask(world.alice, "join")
    for member in world.people[1:7]:
        await world.run(member, "join")
    assert "at most 7" in await world.ask(world.people[7], "join")
    assert "at most 7" in await world.ask(world.alice, "add-computer")


async def test_only_the_host_changes_rules_and_pace(world):
    await world.seat(2, target=300)
    rules, pace = (f"c8:set-{what}:{world.game_id}" for what in ("rules", "pace"))
    assert "Only the host" in said(await world.bob.select(world.table, ["party"], custom_id=rules))
    assert "Only the host" in await world.ask(world.bob, "add-computer")
    await world.alice.select(world.table, ["party"], custom_id=rules)
    await world.alice.select(world.table, ["live"], custom_id=pace)
    assert "**Party**\nFirst to 300 points · 2 minutes a turn" in text_of(world.table)


async def test_the_host_changes_the_lobby_by_command_too(world):
    await world.seat(1, computers=3)
    await world.run(world.alice, "start", rules="action", pace="hourly", computers=1, level="easy")
    game = await world.game()
    assert (game.setup.rules, game.setup.pace) == (RULE_SETS["action"], Pace.HOURLY)
    assert [seat.level for seat in game.seats] == [None, Level.EASY]


async def test_a_level_alone_seats_a_computer_in_an_open_lobby_as_in_a_new_one(world):
    await world.seat(1)
    await world.run(world.alice, "start", level="hard")
    assert [seat.level for seat in (await world.game()).seats] == [None, Level.HARD]


async def test_house_rules_adjust_a_set_and_the_rules_command_follows(world):
    options = {"drawing": "one", "reshuffle": True, "action_cards": "ranks", "ace_value": 11}
    game = await world.deal(2, hand_size=9, chaining="draw_twos", draw_by_choice=True, **options)
    assert game.match.public_view().hand_sizes == (9, 9)
    text = await world.ask(world.carol, "rules")
    for fact in (
        "Classic with house rules",
        "Everyone gets 9 cards",
        "draw one card",
        "may also draw",
        "shuffled into a new one",
        "**Queens**: the next player loses",
        "Answer a Draw Two",
        "aces 11",
        "first to **100** points",
    ):
        assert fact in text


async def test_rules_that_cannot_work_are_refused_with_the_reason(world):
    assert "Chaining needs Draw Twos" in await world.ask(world.alice, "start", chaining="all")
    assert "3 hands of 20" in await world.ask(world.alice, "start", hand_size=20, computers=2)
    assert world.sql("SELECT id FROM games") == []
    await world.seat(2, hand_size=20)
    assert "none of the 52 cards" in await world.ask(world.carol, "join")
    assert len((await world.game()).seats) == 2


async def test_dropping_action_cards_drops_the_chaining_that_came_with_the_set(world):
    game = await world.deal(2, rules="party", action_cards="none")
    assert game.checkpoint.rules.chaining is Chaining.NONE


async def test_server_defaults_apply_to_new_games_and_not_to_running_ones(world):
    await world.admin("defaults", rules="hollywood", pace="relaxed", hand_size=6)
    assert "Hollywood with house rules**, 72 hours" in await world.ask(world.bob, "help")
    dealt = await world.deal(2)
    await world.admin("defaults", rules="party", pace="live", reset=True)
    await world.restart()
    game = await world.game()
    assert (game.checkpoint.rules, game.deadline) == (dealt.checkpoint.rules, dealt.deadline)
    assert (game.checkpoint.rules.ace_value, game.checkpoint.rules.hand_size) == (15, 6)
    assert "Hollywood with house rules**, 72 hours" in await world.ask(world.bob, "help")
    elsewhere = world.guild.create_text_channel("more")
    assert "**Party**, 2 minutes" in await world.ask(world.bob, "help", elsewhere)
    assert (await world.deal(2, elsewhere, rules="classic")).checkpoint.rules == RULE_SETS[
        "classic"
    ]


async def test_admin_commands_are_for_those_who_manage_the_server(world):
    assert not any("admin" in name for name in world.alice.available_commands(world.channel))
    assert "crazy8-admin defaults" in world.moderator.available_commands(world.channel)


async def test_start_creates_no_game_where_the_bot_cannot_post(world):
    deny = {world.bot.user: discord.PermissionOverwrite(send_messages=False)}
    muted = world.guild.create_text_channel("muted", overwrites=deny)
    assert "Send Messages" in await world.ask(world.alice, "start", muted)
    assert world.sql("SELECT id FROM games") == []


async def test_new_lobbies_meet_a_limit_that_slows_nobody_else(world):
    for _ in range(30):
        await world.run(world.alice, "start")
        await world.run(world.alice, "leave")
    assert "a lot at once" in await world.ask(world.alice, "start")
    assert "table is open" in await world.ask(world.bob, "start")
