import discord

from bot.games.setup import DAY, MINUTE, HouseRules, Pace, Setup
from bot.games.status import Ending, Status
from engine.opponents import Level
from engine.rules import RULE_SETS, Chaining
from tests.world import buttons_of, said, text_of


async def test_the_lobby_says_that_joining_allows_dms(world):
    await world.seat(2)
    labels = list(buttons_of(world.table).values())
    assert labels == ["Join", "Deal", "Leave", "House rules", "More"]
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
    way = f"c8:set-way:{world.game_id}"
    assert "Only the host" in said(await world.bob.select(world.table, ["now"], custom_id=way))
    assert "Only the host" in await world.ask(world.bob, "add-computer")
    await world.alice.select(world.table, ["now"], custom_id=way)
    assert "First to 300 points · 2 minutes a turn" in text_of(world.table)


def menus_of(message):
    items = [
        item for row in getattr(message, "message", message).components for item in row.children
    ]
    return {m.custom_id.split(":")[1]: m for m in items if isinstance(m, discord.SelectMenu)}


def chosen(menu):
    return [option.label for option in menu.options if option.default]


async def test_the_leading_choice_gives_each_way_its_length_and_marks_the_one_in_force(world):
    await world.seat(2, auto_play="forced")
    (menu,) = menus_of(world.table).values()
    assert chosen(menu) == ["Over days, making every choice"]
    now, quickly, every_choice = (option.description for option in menu.options)
    assert ("minutes" in now, "days" in quickly) == (True, True)
    assert every_choice in text_of(world.table)
    await world.alice.select(world.table, ["quickly"], custom_id=menu.custom_id)
    assert chosen(menus_of(world.table)["set-way"]) == ["Over days, quickly"]
    assert "Auto-play: Obvious turns" in text_of(world.table)


async def test_the_hosts_panel_lists_each_length_once_and_marks_every_choice(world):
    await world.seat(2)
    panel = (await world.press(world.alice, world.table, "More")).response
    menus = menus_of(panel)
    lengths = [option.label for option in menus["set-length"].options]
    assert len(lengths) == len(set(lengths)) == 6
    assert [len(chosen(menu)) for menu in menus.values()] == [1, 1, 1]
    menu = menus["set-length"].custom_id
    after = await world.alice.select(panel.message, ["rounds-3"], custom_id=menu)
    assert chosen(menus_of(after.response)["set-length"]) == ["3 rounds"]
    assert "3 rounds" in text_of(world.table)


async def test_more_gives_a_guest_only_what_is_theirs(world):
    await world.seat(2)
    for member, labels in ((world.bob, ["How to play", "Leave"]), (world.carol, ["How to play"])):
        panel = (await world.press(member, world.table, "More")).response
        assert (list(buttons_of(panel).values()), menus_of(panel)) == (labels, {})


async def test_the_menus_of_a_lobby_that_release_1_1_posted_still_work(world):
    await world.seat(2, target=300)
    view = discord.ui.View()
    picks = {"rules": "party", "pace": "live", "length": "obvious"}
    for what, value in picks.items():
        options = [discord.SelectOption(label=value)]
        view.add_item(
            discord.ui.Select(custom_id=f"c8:set-{what}:{world.game_id}", options=options)
        )
    view.stop()
    old = await world.bot.get_partial_messageable(world.channel.id).send("a lobby", view=view)
    for what, value in picks.items():
        await world.alice.select(old, [value], custom_id=f"c8:set-{what}:{world.game_id}")
    assert (await world.game()).setup == Setup("party", "live", HouseRules(300), "obvious")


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
        "Answer a draw card",
        "Aces **11**",
        "first to **100** points",
    ):
        assert fact in text


async def test_rules_that_cannot_work_are_refused_with_the_reason(world):
    assert "Chaining needs a card" in await world.ask(world.alice, "start", chaining="all")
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
