"""A second tap in the same place presses nothing."""

import random
from dataclasses import replace

import discord
import pytest

from bot.games.setup import Setup
from bot.locales import languages
from bot.render.context import RenderContext
from bot.render.screen import Button, Menu, Screen, Style
from bot.render.second_tap import GuardedScreen, after_tap, locate
from bot.render.widths import in_lines
from engine.auto_play import AutoPlay
from engine.cards import DECK
from engine.opponents import Level
from engine.rules import RULE_SETS
from tests.random_setups import random_setup
from tests.render.phone import a_phone
from tests.render.positions import dealt, hand, moves_offered, play, play_until, position
from tests.world import World, buttons_of

BUTTONS = """message => {
    const foot = message.getBoundingClientRect().bottom;
    return [...message.querySelectorAll(".component-button")].map(button => {
        const {left, right, top, bottom} = button.getBoundingClientRect();
        return {left, right, top: top - foot, bottom: bottom - foot};
    });
}"""


def buttons(screen):
    return [button for row in screen.rows if not isinstance(row, Menu) for button in row]


def is_live(button):
    return not (button.disabled or button.style is Style.LINK)


def answer(before, target, after):
    rows = [[] if isinstance(row, Menu) else row for row in before.rows]
    return after_tap(after, locate(rows, target))


def taps(setup, say, rng, most):
    """One player's screens before and after each tap. The other answers at once, as a computer."""
    game, by_dm = dealt(setup, 2, f"{rng.random()}"), rng.random() < 0.5
    game.seats = (game.seats[0], replace(game.seats[1], user_id=None, level=Level.EASY))

    def is_mine(game):
        return game.status.over or game.match.round.turn == 0

    screen = hand(play_until(game, is_mine), say=say, by_dm=by_dm)
    for _ in range(most):
        offered = [button for button in buttons(screen) if ":move:" in button.target]
        if not offered:
            return
        tapped = rng.choice(offered)
        if play_until(play(game, tapped.target.split(":")[-1]), is_mine).status.over:
            return
        after = answer(screen, tapped.target, hand(game, say=say, by_dm=by_dm, after_move=True))
        assert moves_offered(after) >= set(map(str, game.match.view(0).choices))
        yield screen, tapped.target, after
        screen = after


def any_setup(rng):
    return replace(random_setup(rng, 2), auto_play=AutoPlay.OFF)


@pytest.mark.parametrize("rules", [*RULE_SETS, *range(10)])
def test_no_live_button_ever_lands_in_the_row_that_was_tapped(rules):
    rng, say = random.Random(rules), RenderContext(pictures=False)
    setup = Setup(rules, auto_play=AutoPlay.OFF) if rules in RULE_SETS else any_setup(rng)
    for before, target, after in taps(setup, say, rng, 40):
        below = next(n for n, row in enumerate(before.rows[::-1]) if target + "'" in str(row))
        assert len(after.rows) <= 5
        assert not any(map(is_live, buttons(Screen(rows=after.rows[::-1][below:][:1]))))


@pytest.mark.parametrize(
    ("target", "footer", "lines"),
    [
        ("a", 0, [1, 2, 3]),
        ("b", 0, [1, 2]),
        ("c", 0, [0, 1]),
        ("d", 0, [0]),
        ("b", 1, [0, 1, 2]),
        ("d", -1, [0, 1]),
    ],
)
def test_a_tap_may_be_on_any_line_that_wrapping_could_put_it_on(target, footer, lines):
    rows = [[Button("n" * 20, name) for name in names] for names in ("ab", "cd")]
    assert list(locate(rows, target, footer).lines) == lines


def test_a_hand_with_no_row_to_spare_puts_cards_in_a_menu_and_loses_no_move():
    mine = " ".join(map(str, DECK[13:26])) + " 5S 5C 5D"
    full = hand(position(mine, "2S 3S", top="5H", rules="traditional"))
    assert len(full.rows) == 5
    for tapped in filter(is_live, buttons(full)):
        after = answer(full, tapped.target, full)
        below = next(n for n, row in enumerate(full.rows[::-1]) if tapped in row)
        assert (len(after.rows), moves_offered(after)) == (5, moves_offered(full))
        assert not any(map(is_live, buttons(Screen(rows=[after.rows[-1 - below]]))))


def test_a_screen_with_nothing_to_press_gains_no_row():
    link = GuardedScreen(rows=[[Button("Table", "https://discord.com", Style.LINK)]])
    assert answer(Screen(rows=[[Button("Draw", "draw")]]), "draw", link).rows == link.rows


def as_screen(message):
    """A message's buttons and menus, which are all that decide what lies under a finger."""
    rows = [
        [
            Button(
                b.label,
                b.custom_id or b.url,
                Style(b.style.value),
                b.emoji and str(b.emoji),
                b.disabled,
            )
            for b in row.children
        ]
        for row in message.components
        if isinstance(row.children[0], discord.Button)
    ]
    return Screen(".", rows=rows), message.flags.ephemeral


async def real_taps(world, language):
    """The bot's own answers to each button that leads to a question or opens a hand."""
    found, alice, moderator = [], world.alice, world.moderator

    async def tap(member, message, action):
        message = getattr(message, "message", message)
        target = next(id_ for id_ in buttons_of(message) if f"{id_}:".startswith(f"c8:{action}:"))
        before = as_screen(message)
        response = (await world.press(member, message, custom_id=target)).response
        found.append((before, target, as_screen(response.message)))
        assert any(map(is_live, buttons(found[-1][2][0]))), action
        return response

    for member in alice, moderator:
        await world.run(member, "settings", language=language)
    await world.admin("defaults", language=language)
    await tap(alice, (await world.run(alice, "privacy")).response, "ask-erase")

    world.rig("2S 3S 4S", "3D 4D 6D", top="5H", stock="9H 9C")
    await world.seat(1, computers=1, hand_size=3, rules="traditional")
    await tap(alice, world.table, "deal")
    opened = await tap(alice, world.table, "hand")
    opened = await tap(alice, opened, "move")
    await tap(alice, await tap(alice, opened, "hint"), "hand")

    helped = (await alice.user.slash("crazy8 help")).response
    await tap(alice, helped, "alone")
    await tap(alice, await tap(alice, helped, "alone"), "again")

    await tap(alice, (await alice.user.slash("crazy8 leave")).response, "leave")

    cup = world.guild.create_text_channel("cup")
    await moderator.slash(cup, "crazy8-admin tournament", name="Cup", starts="2027-02-01 20:00 UTC")
    await world.wait(1)
    for member in world.people:
        await world.press(member, world.public(cup)[0], custom_id="c8:enter:1")
    await tap(moderator, world.public(cup)[0], "call-off")
    asked = await tap(moderator, world.public(cup)[0], "begin")
    await world.press(moderator, asked, custom_id="c8:begin-yes:1")
    await world.wait(1)
    standings = next(m for m in world.public(cup) if "c8:withdraw:1" in buttons_of(m))
    await tap(alice, standings, "withdraw")

    await world.admin("defaults", threads=True)
    await world.run(world.bob, "start")
    listed = await moderator.slash(world.channel, "crazy8-admin end")
    await tap(moderator, listed.response, "admin-end")
    return found


def overlap(a, b):
    across = min(a["right"], b["right"]) > max(a["left"], b["left"])
    return across and min(a["bottom"], b["bottom"]) > max(a["top"], b["top"])


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
async def test_on_a_phone_no_part_of_a_tapped_button_is_live_afterwards(
    language, tmp_path, monkeypatch
):
    async with a_phone() as phone:
        world, rng = World(tmp_path, monkeypatch), random.Random(language)
        world.populate(phone.room.env)
        await world.env.settle()
        tapped = await real_taps(world, language)
        say = replace(phone.room.bot.services.voice, language=language, pictures=False)
        setups = [Setup(name, auto_play=AutoPlay.OFF) for name in ("classic", "switch", "pesten")]
        for setup in (*setups, any_setup(rng)):
            for before, target, after in taps(setup, say, rng, 10):
                bare = [(Screen(".", rows=screen.rows), False) for screen in (before, after)]
                tapped.append((bare[0], target, bare[1]))
        shown = {repr(one): one for before, _, after in tapped for one in (before, after)}
        measured = {}
        for ephemeral in False, True:
            keys = [key for key, (_, flag) in shown.items() if flag == ephemeral]
            found = await phone.measure([shown[key][0] for key in keys], BUTTONS, ephemeral)
            measured |= zip(keys, found, strict=True)

    def placed(one):
        return list(zip(buttons(one[0]), measured[repr(one)], strict=True))

    assert len(tapped) > 30
    for before, target, after in tapped:
        finger = next(box for button, box in placed(before) if button.target == target)
        hit = [button for button, box in placed(after) if is_live(button) and overlap(box, finger)]
        assert not hit, target
    for one in shown.values():
        tops = {button.target: box["top"] for button, box in placed(one)}
        for row in one[0].rows:
            if not isinstance(row, Menu):
                assert len({tops[button.target] for button in row}) <= len(in_lines(row)), row
