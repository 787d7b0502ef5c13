"""What a player sees and taps."""

import re

import pytest

from engine.cards import DECK
from tests.world import buttons_of, moves_on, said, text_of


async def suggest(world, member, typed):
    return await member.autocomplete(world.channel, "crazy8 play", "card", typed)


async def test_a_turn_arrives_as_a_new_dm_with_all_that_is_needed(world):
    await world.deal_rigged("QH 8C 2S", "3H 8D 8S", top="5H")
    dealt = world.dms(world.bob)
    assert [message.flags.suppress_notifications for message in dealt] == [False]
    await world.tap_move()
    _, turn = world.dms(world.bob)
    assert not turn.flags.suppress_notifications
    assert turn.content == "Your turn in #games (Card Club)."
    assert turn.attachments[0].description.startswith("Top card: Queen of Hearts.")
    text = text_of(turn)
    assert "Alice played Q" in text
    assert "Alice · 2 cards · 0 pts" in text
    assert "You: 0 pts · Target 100" in text
    assert f"<t:{int((await world.game()).deadline)}:R>" in text
    assert list(moves_on(turn)) == ["3H", "8S=S", "8S=H", "8S=C", "8S=D"]
    assert turn.components[-1].children[-1].url.endswith(f"/{world.guild.id}/{world.channel.id}")


async def test_every_picture_has_alt_text_and_suits_use_the_uploaded_icons(world):
    await world.deal_rigged("QH 2S", "3H 4D", top="5H")
    alt_texts = {
        a["description"]
        for r in world.calls()
        if isinstance(r.json, dict)
        for a in r.json.get("attachments", ())
    }
    piles = "Top card: 5 of Hearts. Stock: 47."
    assert {piles, f"{piles} Your hand: 2 of Spades, Queen of Hearts"} <= alt_texts
    button = world.dms(world.alice)[-1].components[0].children[0]
    assert (button.label, button.emoji.name) == ("Q", "hearts")


async def test_icons_are_uploaded_once_and_commands_registered_once(world):
    mark = world.mark()
    await world.restart()
    assert {request.method for request in world.calls(mark)} == {"GET"}
    assert len(set(world.bot.icons.values())) == 6


async def test_one_tap_on_draw_takes_all_that_is_required_and_shows_what_came(world):
    await world.run(world.alice, "settings", pictures=False)
    await world.deal_rigged("2S 3S", "3H 4D", top="5H", stock="KC 9D JH")
    answer = await world.press(world.alice, world.dms(world.alice)[-1], "Draw")
    assert "Alice drew 3 cards" in said(answer)
    drawn = next(line for line in said(answer).splitlines() if line.startswith("Just drawn"))
    assert re.findall(r"(\w)\s<:(\w+)", drawn) == [
        ("J", "hearts"),
        ("K", "clubs"),
        ("9", "diamonds"),
    ]
    assert list(moves_on(answer.response)) == ["JH"]
    assert len(world.dms(world.alice)) == 1


async def test_a_chain_shows_its_size_and_direction_and_skips_are_told(world):
    hands = ("KH 2S 3S", "KD QD 4C", "KS JS 5C")
    await world.deal_rigged(*hands, top="5H", rules="chaining")
    for member, card in ((world.alice, "+2 h"), (world.bob, "draw two"), (world.carol, "+2 s")):
        await world.run(member, "play", card=card)
    turn = world.dms(world.alice)[-1]
    assert buttons_of(turn)[moves_on(turn)["draw"]] == "Take 6 cards"
    for message in (turn, world.table):
        assert "Draw chain: 6 cards" in message.attachments[0].description
    assert "draw chain of 6" in turn.content
    assert "down the list" in text_of(world.table)
    assert "draw chain of 6" in await world.ask(world.alice, "pass")
    await world.press(world.alice, turn, "Take 6 cards")
    assert "Alice drew 6 cards and lost the turn" in text_of(world.table)


async def test_skips_reverses_and_a_last_card_are_announced(world):
    await world.deal_rigged("JH 2S", "3H 4D", "QH 5C", top="5H", rules="action")
    await world.run(world.alice, "play", card="skip hearts")
    await world.run(world.carol, "play", card="reverse")
    text = text_of(world.table)
    for fact in ("Alice played Skip", "Bob was skipped", "Alice has one card left", "up the list"):
        assert fact in text


async def test_autocomplete_offers_only_legal_cards_and_its_labels_can_be_submitted(world):
    await world.deal_rigged("QH 8C 2S 5D", "3H 4D KS 9C", top="5H")
    offered = await suggest(world, world.alice, "")
    assert [c["value"] for c in offered[:3]] == ["Q♥", "8♣", "5♦"]
    assert len(offered) == 7
    for typed in ("qh", "que", "q", "queen of h"):
        assert [c["value"] for c in await suggest(world, world.alice, typed)] == ["Q♥"]
    assert await suggest(world, world.bob, "") == await suggest(world, world.carol, "") == []
    await world.run(world.alice, "play", card=offered[-1]["name"])
    assert (await world.game()).log == ("8C=D",)


async def test_a_move_by_dm_goes_to_the_one_game_waiting_or_asks_which(world):
    alice = world.alice.user
    await world.deal_rigged("QH 2H 2S", "3H 4D KS", top="5H")
    await world.deal(2, world.guild.create_text_channel("more"), hand_size=3)
    asked = await alice.slash("crazy8 play", card="qh")
    assert list(buttons_of(asked.response).values()) == ["#games · Card Club", "#more · Card Club"]
    await world.press(world.alice, asked.response, "#more · Card Club")
    assert (await world.game()).log == ("QH",)
    assert "Alice played 2" in said(await alice.slash("crazy8 play", card="2h"))
    assert "None of your games" in said(await alice.slash("crazy8 draw"))


async def test_games_lists_every_server_with_those_waiting_first(world):
    await world.deal_rigged("QH 2S", "3H 4D", top="5H")
    await world.type_move()
    other = world.env.create_guild("Other *Club*")
    channel = other.create_text_channel("cards")
    alice = other.add_member(world.alice.user)
    await alice.slash(channel, "crazy8 start", computers=1, hand_size=2)
    await alice.slash(channel, "crazy8 deal")
    text = await world.ask(world.alice, "games")
    assert text.index("Other \\*Club\\*") < text.index("Your turn") < text.index("Card Club")
    assert f"https://discord.com/channels/{other.id}/{channel.id}" in text


async def test_settings_choose_text_only_and_four_colours(world):
    await world.deal_rigged("QH 2C", "3H 4D", top="5H")
    shown = await world.run(world.alice, "settings", pictures=False)
    await world.press(world.alice, shown.response, "Four-colour deck")
    await world.restart()
    hand = (await world.run(world.alice, "hand")).response
    assert hand.attachments == []
    assert "<:clubs4:" in text_of(hand)
    assert "QH" in moves_on(hand)


@pytest.mark.parametrize(
    "name",
    ["@everyone", "<@1234567890123456>", "**a_b~~`x`||", "[x](https://a.bc)", "# {name} -# >"],
)
async def test_a_name_stays_text(world, name):
    world.people[1] = world.bob = world.guild.add_member(world.env.create_user("x"), nick=name)
    await world.deal_rigged("QH", "KS", top="5H", target=25)
    await world.finish()
    sent = [r.json for r in world.env.http_requests if isinstance(r.json, dict)]
    messages = [body.get("data", body) for body in sent if "content" in (body.get("data") or body)]
    assert len(messages) > 10
    for message in messages:
        assert name not in str(message)
        assert message["allowed_mentions"] == {"parse": []}
    assert name in text_of(world.table).replace("\\", "").replace("\u200b", "")


async def test_a_change_of_name_follows_the_seat(world):
    await world.deal_rigged("QH 2S", "3H 4D", top="5H")
    world.env.backend.get_guild(world.guild.id).members[world.alice.id].nick = "Alicia"
    await world.type_move()
    assert "Alicia played Q" in text_of(world.table)


async def test_typing_the_draw_buttons_words_draws_unless_they_could_name_a_card(world):
    await world.deal_rigged("KH 2S 3S", "KD 4D 4C", top="5H", rules="chaining")
    await world.run(world.alice, "play", card="draw 2")
    assert "To draw, use" in await world.ask(world.bob, "play", card="Draw 2")
    await world.run(world.bob, "play", card="draw 2 d")
    await world.run(world.alice, "play", card="draw 4")
    assert (await world.game()).log == ("KH", "KD", "draw")


async def test_typing_the_words_on_the_button_for_a_chain_takes_its_cards(world):
    await world.deal_rigged("KH 2S 3S", "KD 4D 4C", top="5H", rules="chaining")
    await world.run(world.alice, "play", card="draw 2")
    await world.run(world.bob, "play", card="take 2 cards")
    assert (await world.game()).log == ("KH", "draw")


@pytest.mark.parametrize("by_dm", [True, False])
@pytest.mark.parametrize(
    ("rules", "hand", "label", "offered"),
    [
        ("action", "2S 3S 4S", "Draw", ["9H", "pass"]),
        ("action", "2H 3S 4S", "Draw", ["9H", "pass"]),
        ("traditional", "2H 3S 4S", "Draw", ["2H", "9H", "draw"]),
        ("action", "JH 2H 4S", "Skip", ["2H", "draw"]),
    ],
)
async def test_a_second_tap_lands_on_no_move(world, by_dm, rules, hand, label, offered):
    await world.deal_rigged(hand, "3D 4D 6D", top="5H", stock="9H", rules=rules)
    opened = None if by_dm else (await world.run(world.alice, "hand")).response.message
    before = opened or world.dms(world.alice)[-1]
    (tapped,) = (
        number
        for number, row in enumerate(reversed(before.components))
        if label in [button.label for button in row.children]
    )
    after = (await world.press(world.alice, before, label)).response.message
    assert list(moves_on(after)) == offered
    for row in after.components[::-1][tapped:][:1]:
        assert all(button.disabled or button.url for button in row.children)


async def test_the_dms_tell_a_match_from_the_deal_to_the_standings(world):
    await world.deal_rigged("5S 9C", "6S 7S", top="5D", stock="KD 9S", computers=1, target=25)
    await world.tap_move()
    stuck = world.dms(world.alice)[-1]
    assert stuck.content.endswith("Nothing fits, so draw.")
    assert re.search(r"played 7\s<:spades.*\(Normal\) · \*\*1 card", text_of(stuck), re.DOTALL)
    await world.tap_move()
    await world.tap_move()
    dealt = text_of(world.dms(world.alice)[-1])
    assert re.search(r"played 6\s<:spades:\d+>\n🏁 Pip.* for 19 points.\n\*\*Round 2", dealt)
    await world.finish()
    ended = text_of(world.dms(world.alice)[-1])
    assert "Last moves" in ended
    assert "The target of 25 points was reached." in ended
    assert (ended.count("Final standings"), ended.count("Totals")) == (1, 0)


async def test_a_long_list_of_games_has_pages(world):
    for number in range(11):
        await world.seat(1, world.guild.create_text_channel(f"table{number}"))
    first = await world.run(world.alice, "games")
    assert said(first).count("#table") == 10
    second = said(await world.press(world.alice, first.response, "Next"))
    assert (second.count("#table"), "Page 2 of 2" in second) == (1, True)


async def test_a_typed_suit_after_a_plain_card_is_refused_as_a_call_unless_it_is_its_own(world):
    await world.deal_rigged("5C 2S 3S", "3H 4D 6D", top="5H")
    assert "Only a wild card calls a suit" in await world.ask(world.alice, "play", card="5c hearts")
    await world.run(world.alice, "play", card="5c clubs")
    assert (await world.game()).log == ("5C",)


async def test_a_run_that_is_stopped_early_shows_nowhere_that_its_player_held_more(world):
    await world.deal_rigged("5C 5D 3S", "3H 4D 6D", top="9C", rules="switch")
    table = text_of(world.table)
    running = await world.press(world.alice, world.dms(world.alice)[-1], "5")
    assert "Add another 5, or tap Done." in said(running)
    assert text_of(world.table) == table
    await world.press(world.alice, running.response, "Done")
    for message in world.table, world.dms(world.bob)[-1]:
        told = [line for line in text_of(message).splitlines() if re.match("Alice [a-z]", line)]
        assert [line[:14] for line in told] == ["Alice played 5"]


async def test_cards_that_outnumber_the_buttons_are_played_from_a_menu(world):
    mine, theirs = (" ".join(map(str, cards)) for cards in (DECK[:23], DECK[23:47]))
    await world.deal_rigged(f"JK {mine}", theirs, top="9D", rules="pesten")
    await world.run(world.alice, "play", card="joker")
    await world.run(world.bob, "draw")
    turn = world.dms(world.alice)[-1]
    menu = turn.components[0].children[0]
    await world.alice.user.select(turn, [menu.options[0].value], custom_id=menu.custom_id)
    assert (await world.game()).log == ("JK", "draw", menu.options[0].value)
