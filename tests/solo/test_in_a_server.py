"""Play alone, which runs on the private hand."""

from bot.commands.interaction.context import InteractionContext
from bot.commands.table_request import TableRequest, request_token
from bot.games.setup import Setup
from bot.games.status import Status
from engine.opponents import Level
from tests.loopback import until
from tests.solo.alone import Alone, from_help, in_dm
from tests.world import buttons_of, moves_on, said


async def test_from_help_it_needs_no_dms_posts_nothing_and_holds_no_channel(world):
    world.close_dms(world.carol)
    await world.admin("defaults", rules="hollywood", rounds=1)
    mark = world.mark()
    solo = await from_help(world, world.carol)
    assert solo.message.flags.ephemeral
    assert await world.bot.core.games.id_in_channel(world.channel.id) is None
    await solo.move()
    await world.restart(down_seconds=3600)
    game = await solo.finish()
    assert (game.status, game.setup.rule_set) == (Status.FINISHED, "hollywood")
    assert [call for call in world.calls(mark) if "/channels" in call.path] == []
    assert world.public() == []
    again = Alone(world, world.carol, await solo.press("Play again"))
    assert again.message.flags.ephemeral


async def test_a_host_alone_takes_the_lobbys_terms_and_frees_the_channel(world):
    await world.seat(1, rules="action", computers=2, level="easy")
    lobby = world.table
    solo = Alone(world, world.alice, await world.press(world.alice, lobby, "Play alone"))
    game = await solo.game()
    assert (game.setup.rule_set, len(game.seats), game.seats[1].level) == ("action", 3, Level.EASY)
    assert await world.bot.core.games.id_in_channel(world.channel.id) is None
    assert [message.id for message in world.public()] == [lobby.id]
    assert world.dms(world.alice) == []


async def test_a_lobby_outlives_a_passer_by_and_a_host_who_has_been_joined(world):
    await world.seat(1)
    (button,) = (id_ for id_, label in buttons_of(world.table).items() if label == "Play alone")
    await world.press(world.carol, world.table, "Play alone")
    await world.run(world.bob, "join")
    assert "Play alone" not in buttons_of(world.table).values()
    assert moves_on((await world.forge(world.alice, button)).response)
    assert (await world.game()).user_ids == [world.alice.id, world.bob.id]


async def test_a_lobby_closes_only_once_its_host_has_chosen_to_begin_again(world):
    await in_dm(world, world.alice)
    await world.seat(1)
    asked = await world.press(world.alice, world.table, "Play alone")
    assert (await world.game()).status is Status.LOBBY
    await world.press(world.alice, asked.response, "Begin again")
    assert (await world.game()).status is Status.CLOSED


async def test_a_busy_channel_offers_it_with_the_options_typed(world):
    await world.deal()
    refused = await world.run(world.carol, "start", rules="party", computers=2, target=60)
    assert "already has a game" in said(refused)
    solo = Alone(world, world.carol, await world.press(world.carol, refused.response, "Play alone"))
    game = await solo.game()
    assert (game.setup.rule_set, len(game.seats), game.match.checkpoint.target) == ("party", 3, 60)


async def test_commands_mean_the_private_game_unless_one_sits_at_the_channels_table(world):
    await world.deal_rigged("2H 2S 9D", "3H 4H 2C", top="5H")
    await world.admin("defaults", hand_size=3)
    alices, carols = [await from_help(world, member) for member in (world.alice, world.carol)]
    suggested = await world.carol.autocomplete(world.channel, "crazy8 play", "card", "")
    assert [choice["name"][0] for choice in suggested] == ["2"]
    assert moves_on((await world.run(world.carol, "hand")).response) == moves_on(carols.message)
    await world.run(world.carol, "play", card="2h")
    await world.run(world.alice, "play", card="2h")
    assert ((await carols.game()).log[0], (await alices.game()).log) == ("2H", ())
    assert (await world.game()).log == ("2H",)
    assert "Give up this match?" in await world.ask(world.carol, "leave")
    assert "bottom of the channel" in await world.ask(world.carol, "table")


async def test_another_channel_finds_it_unless_a_table_in_the_server_may_be_meant(world):
    elsewhere = world.guild.create_text_channel("chat")
    solo = await in_dm(world, world.alice)
    shown = await world.run(world.alice, "hand", elsewhere)
    assert moves_on(shown.response) == moves_on(solo.message)
    await world.deal()
    assert "no game here" in await world.ask(world.alice, "draw", elsewhere)


async def test_a_stranger_gets_nothing_from_its_buttons_or_from_history(world):
    solo = await from_help(world, world.alice)
    before, move = await solo.game(), next(iter(moves_on(solo.message).values()))
    actions = ("hand", "table", "join", "rematch", "quit", "close", "review", "transcript")
    for custom_id in (move, *(f"c8:{action}:{solo.id}" for action in actions)):
        answer = (await world.forge(world.bob, custom_id)).response
        assert (answer.embeds, answer.attachments, buttons_of(answer)) == ([], [], {}), custom_id
    await world.forge(world.bob, f"c8:again:{solo.id}:0:{request_token(TableRequest(Setup()))}")
    assert await solo.game() == before


async def test_private_games_do_not_crowd_others_matches_out_of_history(world):
    await world.deal()
    for member in world.people[2:]:
        await from_help(world, member)
    assert "Alice" in await world.ask(world.bob, "history", everyone=True)
    assert "Carol" not in await world.ask(world.bob, "history", everyone=True)
    assert "Pip" in await world.ask(world.carol, "history")


async def test_a_late_answer_is_private_in_a_server_and_lasts_in_a_dm(world, monkeypatch):
    await world.seat(1)
    enrol = InteractionContext.enrol

    async def only_once_deferred(context):
        await until(context.interaction.response.is_done)
        await enrol(context)

    monkeypatch.setattr("bot.commands.interaction.answering.DEFER_SECONDS", 0.05)
    shown, mark = await world.run(world.carol, "help"), world.mark()
    monkeypatch.setattr(InteractionContext, "enrol", only_once_deferred)
    await world.press(world.bob, world.table, "Play alone")
    await world.press(world.carol, shown.response, "Play alone")
    await world.dave.user.slash("crazy8 start")
    callbacks = [r.json["type"] for r in world.env.http_requests[mark:] if "callback" in r.path]
    assert callbacks == [5, 6, 5], "each answer was deferred"
    assert len(world.public()) == 1
    for member in (world.bob, world.carol):
        assert moves_on(world.channel.history(viewer=member)[-1])
    assert [bool(moves_on(message)) for message in world.dms(world.dave)] == [True]
