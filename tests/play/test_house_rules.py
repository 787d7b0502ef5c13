"""The editor of house rules, and the sets that it remembers."""

import json

import discord

from bot.games.house_rules import HouseRules
from bot.games.setup import MINUTE, Setup
from engine.cards import parse_cards
from engine.effects import Effect
from tests.features.records.test_privacy import export
from tests.world import buttons_of, said, text_of

NINES_REVERSE = Setup("mau_mau", house=HouseRules(card_effects=(("9", Effect.REVERSE),)))


class Editor:
    """A private panel, used by the words on its controls."""

    def __init__(self, member, result):
        self.member, self.message = member, result.response.message
        self.actor = member if self.message.guild else member.user

    @property
    def text(self):
        return text_of(self.message)

    @property
    def options(self):
        items = [item for row in self.message.components for item in row.children]
        menus = [item for item in items if isinstance(item, discord.SelectMenu)]
        return {o.label: (menu.custom_id, o.value) for menu in menus for o in menu.options}

    async def tap(self, *labels):
        for label in labels:
            if label in self.options:
                menu, value = self.options[label]
                result = await self.actor.select(self.message, [value], custom_id=menu)
            else:
                result = await self.actor.click(self.message, label=label)
            self._follow(result)
        return result

    async def save(self, name=None):
        form = await self.actor.click(self.message, label="Save as my set")
        suggested = form.modal["components"][0]["component"]["value"]
        result = await self.actor.submit_modal(form, {"name": suggested if name is None else name})
        self._follow(result)
        return result

    def _follow(self, result):
        if result.response.message.components:
            self.message = result.response.message


async def at_lobby(world, players=1, **options):
    await world.seat(players, auto_play="forced", **options)
    return Editor(world.alice, await world.press(world.alice, world.lobby, "House rules"))


async def setup_of(world):
    return (await world.game()).setup


async def test_mau_mau_with_a_reversing_nine_takes_three_taps_in_the_editor(world):
    editor = await at_lobby(world, 2)
    await editor.tap("Mau-Mau", "Nines", "Reverse")
    assert await setup_of(world) == NINES_REVERSE
    assert "**Nines**: play changes direction." in editor.text
    assert "Mau-Mau with house rules" in text_of(world.lobby)
    assert "Nines: Reverse" in text_of(world.lobby)
    await world.press(world.alice, world.lobby, "Deal")
    rules = (await world.game()).checkpoint.rules
    assert rules.effects[parse_cards("9H")[0]] is Effect.REVERSE
    assert "already dealt" in said(await editor.tap("Switch"))


async def test_one_card_or_a_colour_can_differ_from_its_rank(world):
    editor = await at_lobby(world)
    await editor.tap("Queens", "Skip", "Queens", "Q♠\ufe0e", "Draw Five")
    await editor.tap("Jokers", "Wild")
    told = text_of(world.lobby).replace("\ufe0e", "")
    assert "Jokers: Wild · Q♠: Draw Five · Q♥, Q♦, and Q♣: Skip · Jokers: Two a deck" in told


async def test_undoing_a_change_leaves_the_named_set(world):
    editor = await at_lobby(world, rules="mau_mau")
    await editor.tap("Nines", "Skip", "Drawing: Up to three cards", "Deck: 52 cards")
    await editor.tap("Nines", "No effect", "Drawing: One card", "Deck: 32 cards")
    assert await setup_of(world) == Setup("mau_mau")
    await editor.tap("Last card: Must be called", "Target…", "200", "Reset")
    assert await setup_of(world) == Setup("mau_mau")


async def test_any_number_is_reached_by_steps(world):
    editor = await at_lobby(world)
    await editor.tap("Points for an ace…", "+10", "+1", "+1", "Back")
    assert "Aces **13**" in editor.text
    await editor.tap("All rules")
    assert "Everyone gets 5 cards" in editor.text


async def test_a_combination_that_cannot_work_is_refused_at_its_tap(world):
    editor = await at_lobby(world, 4, hand_size=8)
    before = await setup_of(world)
    await editor.tap("Deck: 32 cards")
    assert "**Not changed.** 4 hands of 8 would leave none of the 32 cards" in editor.text
    await editor.tap("Answering a draw card: Another of its rank")
    assert "Chaining needs a card" in editor.text
    assert await setup_of(world) == before
    await editor.tap("Twos", "Draw Two", "Answering a draw card: Another of its rank")
    assert "Not changed" not in editor.text
    await editor.tap("Countdown", "Scoring: Lowest total wins")
    assert "lowest total can't win it" in editor.text


async def test_countdown_refuses_a_target_and_a_hand_size_but_not_inherited_ones(world):
    assert "no target" in await world.ask(world.alice, "start", rules="countdown", target=50)
    assert "can't be set" in await world.ask(world.alice, "start", rules="countdown", hand_size=8)
    await world.seat(1, target=50, hand_size=6)
    await world.run(world.alice, "start", rules="countdown")
    assert "First to win 8 rounds" in text_of(world.lobby)


async def test_the_others_get_one_notice_of_many_taps(world):
    editor = await at_lobby(world, 2)
    await editor.tap("Mau-Mau", "Nines", "Reverse", "Last card: Must be called")
    await world.run(world.carol, "join")
    assert world.dms(world.bob) == []
    await world.wait(MINUTE)
    (notice,) = world.dms(world.bob)
    assert "Nines: Reverse · Last card: Must be called" in notice.content


async def test_dealing_at_once_does_not_hide_a_change(world):
    editor = await at_lobby(world, 2)
    await editor.tap("Nines", "Draw Five")
    await world.press(world.alice, world.lobby, "Deal")
    assert any("Nines: Draw Five" in dm.content for dm in world.dms(world.bob))


async def test_anyone_but_the_host_can_only_read(world):
    await at_lobby(world, 2)
    shown = await world.press(world.bob, world.lobby, "House rules")
    assert "The host sets the rules" in said(shown)
    assert buttons_of(shown.response) == {}
    forged = await world.forge(world.bob, f"c8:house-effect:{world.game_id}:9:wild")
    assert "Only the host" in said(forged)
    await world.forge(world.bob, "c8:house-effect:server:9:wild")
    assert (await world.bot.core.servers.defaults(world.guild.id)).setup == Setup()
    assert await setup_of(world) == Setup()


async def test_a_moderator_sets_the_servers_rules(world):
    await world.admin("defaults", threads=False, language="fr", pace="live")
    shown = await world.moderator.slash(world.channel, "crazy8-admin defaults")
    opened = await world.press(world.moderator, shown.response, "House rules")
    await Editor(world.moderator, opened).tap("Mau-Mau", "Nines", "Reverse")
    defaults = await world.bot.core.servers.defaults(world.guild.id)
    assert (defaults.setup.rules, defaults.setup.pace) == (NINES_REVERSE.rules, "live")
    assert defaults.language == "fr"


async def test_a_solo_player_deals_their_own_rules_even_after_a_restart(world):
    shown = await world.alice.user.slash("crazy8 help")
    editor = Editor(world.alice, await world.press(world.alice, shown.response, "House rules"))
    await editor.tap("Mau-Mau", "Nines")
    await world.restart()
    await editor.tap("Reverse", "Deal")
    (game,) = await world.bot.core.games.of_person(world.alice.id)
    assert game.setup == NINES_REVERSE
    shown = await world.alice.user.slash("crazy8 rules")
    editor = Editor(world.alice, await world.press(world.alice, shown.response, "House rules"))
    await editor.tap("Tens", "Again", "Deal", "Begin again")
    (game,) = await world.bot.core.games.of_person(world.alice.id)
    assert dict(game.setup.house.card_effects) == {"9": Effect.REVERSE, "10": Effect.AGAIN}


async def test_a_saved_set_and_the_last_one_hosted_are_offered_in_another_server(world):
    editor = await at_lobby(world, 2)
    await editor.tap("Mau-Mau", "Nines", "Reverse")
    await editor.save()
    await editor.tap("Pesten")
    await world.press(world.alice, world.lobby, "Deal")
    guild = world.env.create_guild("Family")
    channel, alice = guild.create_text_channel("cards"), guild.add_member(world.alice.user)
    await world.run(alice, "start", channel)
    world.game_id = await world.bot.core.games.id_in_channel(channel.id)
    editor = Editor(alice, await world.press(alice, world.public(channel)[-1], "House rules"))
    await editor.tap("💾 My Mau-Mau")
    assert await setup_of(world) == NINES_REVERSE
    await editor.tap("What you last hosted")
    assert await setup_of(world) == Setup("pesten")


async def test_five_sets_are_kept_and_the_refusals_advice_works(world):
    editor = await at_lobby(world)
    for _ in range(5):
        await editor.save()
    assert "five sets" in said(await editor.save("Sixth"))
    await editor.tap("Switch")
    await editor.save("  my   CLASSIC 2 ")
    await editor.tap("My sets")
    assert "**My Classic 2**: Switch" in editor.text
    await editor.tap("My Classic", "Back")
    await editor.save("Sixth")
    assert sum(label.startswith("💾") for label in editor.options) == 5


async def test_a_sets_name_stays_text(world):
    editor = await at_lobby(world)
    for unusable in (" \u200b", "x" * 41):
        assert "1 to 40" in said(await editor.save(unusable))
    await editor.save("@everyone **a:b** '; --")
    assert "@everyone" not in editor.text
    assert r"\*\*a\:b\*\*" in editor.text
    await editor.tap("Switch", "💾 @everyone **a:b** '; --")
    assert await setup_of(world) == Setup()


async def test_saved_sets_are_exported_and_deleted(world):
    editor = await at_lobby(world, 2, rules="pesten")
    await editor.save("Oma")
    await world.press(world.alice, world.lobby, "Deal")
    rows = json.loads(await export(world, world.alice))["saved_rules"]
    kept = {row["name"]: json.loads(row["setup"])["rule_set"] for row in rows}
    assert kept == {"Oma": "pesten", "": "pesten"}
    asked = await world.run(world.alice, "privacy", action="delete")
    await world.press(world.alice, asked.response, "Delete everything")
    assert world.sql("SELECT * FROM saved_rules") == []


async def test_a_length_can_be_undone_alone_and_a_card_with_nothing_to_cancel_is_refused(world):
    await world.seat(1, rounds=3, hand_size=4)
    await world.forge(world.alice, f"c8:house-usual:{world.game_id}")
    refused = await world.forge(world.alice, f"c8:house-effect:{world.game_id}:9:cancel")
    assert "cancel only a draw chain" in said(refused)
    assert (await world.game()).setup.house.changes == {"hand_size": 4}


async def test_a_former_moderators_panel_expires(world):
    answer = await world.moderator.slash(world.channel, "crazy8-admin defaults")
    role = discord.utils.get(world.bot.get_guild(world.guild.id).roles, name="Mods")
    await role.edit(permissions=discord.Permissions.none())
    await world.wait(16 * 60)
    assert "expired" in said(await world.press(world.moderator, answer.response, "House rules"))
