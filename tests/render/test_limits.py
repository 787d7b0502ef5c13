"""The largest messages there can be stay within Discord's limits, in every language."""

from dataclasses import replace

import pytest

from bot.commands.suggestions import _matching
from bot.delivery import payload
from bot.delivery.player_screen import player_screen
from bot.games import lobby, results, timing
from bot.games.moves import KEPT_RECAPS
from bot.games.open_tables import OpenTable
from bot.games.people import Person, Player
from bot.games.place import Place
from bot.games.recaps import KEPT_STEPS, Recap
from bot.games.seats import Author
from bot.games.setup import Setup
from bot.games.status import Ending, Status, Vote
from bot.games.views import listings, table_view
from bot.locales import languages
from bot.render.context import RenderContext
from bot.render.games import games_screen, which_game
from bot.render.help import help_screen
from bot.render.preferences import dm_advice, settings_screen
from bot.render.rules import rules_screen
from bot.render.screen import Screen
from bot.render.second_tap import Tap, after_tap
from bot.render.summaries import round_panel
from bot.render.table import table_screen
from engine.cards import parse_cards
from engine.events import CardPlayed, CardsDrawn, DownToOne, Reshuffled
from engine.moves import DRAW
from engine.rules import RULE_SETS
from engine.views import Step
from tests.render.limits import ICONS, check
from tests.render.positions import moves_offered

NAME = "*" * 32
MISSING = ("embed_links", "attach_files")


def crowded_lobby(rules):
    place = Place(10**18, 10**18, "*" * 100, "_" * 100, "en")
    game = lobby.open_lobby(place, Player(1, NAME), Setup(rules), [], 1.8e9)
    for user_id in range(2, 8):
        lobby.join(game, Player(user_id, NAME))
    return game


def crowded_match(rules):
    """Seven long names, one player on turn with almost every card, and a long, wordy history."""
    game = crowded_lobby(rules)
    game.id = 999_999_999
    lobby.deal(game, 1, 1.8e9)
    table, (top,) = game.match.round, parse_cards("KD")
    pack = table.rules.pack(7)
    table.hands[0], table.turn, table.discards, table.suit = pack[1:], 0, [top], top.suit
    events = (CardPlayed(1, top), DownToOne(1), Reshuffled(), CardsDrawn(2, 2, penalty=True))
    game.match.history = tuple(Step(n, 1 + n % 2, DRAW, events) for n in range(40))
    game.authors = Author.TIMEOUT * 40
    hands = tuple(" ".join(map(str, sorted(pack[seat::7]))) for seat in range(7))
    played = ((0, "8C=H"),) * 50
    last_moves = "\n".join(f"{n} {1 + n % 2} 8C=H took:3:2" for n in range(KEPT_STEPS))
    scores = (999,) * 7, (0, 1, 2), (999,) * 7, (999,) * 7
    game.recaps = (Recap(100, hands, *scores, played, last_moves, idle=(0,)),) * KEPT_RECAPS
    timing.settle(game, timing.Moment(1.8e9, {n: Person(n) for n in range(1, 8)}, 0, 0))
    game.votes = tuple((motion, 2) for motion in Vote)
    return game


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("rules", ["classic", "chaining", "party"])
@pytest.mark.parametrize("pictures", [True, False])
def test_a_huge_hand_at_a_full_table(language, rules, pictures):
    say, game = RenderContext(language, ICONS, pictures), crowded_match(rules)
    hand = player_screen(say, game, Person(1), by_dm=True, missing_permissions=MISSING).under(
        dm_advice(say)
    )
    check(hand)
    for rows_below in range(5):
        check(after_tap(hand, Tap(range(rows_below, rows_below + 1), "*" * 80)))
    view = game.match.view(0)
    offered = moves_offered(hand)
    assert offered == set(map(str, view.choices))
    assert len(offered) == 19 + view.public.rules.draw_by_choice
    labels = _matching(say, view, "")
    assert len(labels) <= 25
    assert max(map(len, labels.values())) <= 100

    table = table_view(game, None, MISSING)
    for screen in (
        table_screen(say, table, (1,)),
        Screen(panels=[round_panel(say, table, table.recap)]),
    ):
        check(screen)
    in_text = payload.without_embeds(
        table_screen(RenderContext(language, pictures=False), table, (1,))
    )
    check(in_text)
    assert f"<t:{int(game.deadline)}:R>" in in_text.text
    results.end(game, Ending.TARGET, 0)
    game.seats = tuple(replace(seat, rating=(1000, 1100)) for seat in game.seats)
    check(table_screen(say, table_view(game), range(1, 8)))
    check(player_screen(say, game, Person(1), by_dm=True))


@pytest.mark.parametrize("language", languages())
def test_every_other_screen(language):
    say = RenderContext(language, ICONS)
    check(settings_screen(say, Person(1, time_zone="America/Indiana/Knox"), now=0))
    for name, rules in RULE_SETS.items():
        check(table_screen(say, table_view(crowded_lobby(name))))
        check(rules_screen(say, Setup(name), rules))
        check(help_screen(say, Setup(name)))
    game = crowded_match("classic")
    mine = [replace(listings([game], 1)[0], id=n) for n in range(50)]
    place = replace(game.place, channel_name="@" * 100, guild_name="@" * 100)
    others = [OpenTable(place, Status.LOBBY, Setup("traditional"), 7, invitation_only=False)] * 50
    check(games_screen(say, [replace(listing, place=place) for listing in mine], 0, others))
    check(which_game(say, [(listing, f"c8:hand:{listing.id}") for listing in mine]))
