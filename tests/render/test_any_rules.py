"""Under any rules, every screen fits Discord's limits, offers every move and keeps every secret."""

import copy
import random
from dataclasses import replace

import pytest

from bot.commands.move_parser import read_for
from bot.commands.suggestions import _matching
from bot.features.records.history.model import HistoryCursor
from bot.features.records.history.score_sheet import match_view, score_sheet, transcript_of
from bot.features.records.history.sheet_screen import sheet_screen
from bot.features.records.history.transcript import round_text
from bot.games.seats import Author
from bot.games.views import table_view
from bot.locales import languages
from bot.render.context import RenderContext
from bot.render.screen import Screen
from bot.render.summaries import round_panel
from bot.render.table import table_screen
from engine.auto_play import AutoPlay
from engine.moves import CALL
from tests.engine.random_play import with_other_secrets
from tests.random_setups import random_setup
from tests.render.limits import ICONS, check
from tests.render.positions import dealt, hand, moves_offered, play

AUTHORS = (*[Author.PERSON] * 5, Author.AUTO_PLAY, Author.STAND_IN, Author.TIMEOUT)


def with_hidden_cards_swapped(game, seat, rng):
    twin = copy.copy(game)
    twin.set_match(with_other_secrets(game.match, seat, rng))
    return twin


def check_position(game, say, rng):
    view = game.match.view(game.match.round.turn)
    turn = hand(game, view.seat, say)
    assert moves_offered(turn) == set(map(str, {*view.choices, *{CALL} & {*view.legal_moves}}))
    for value, label in _matching(say, view, "").items():
        assert len(label) <= 100
        assert read_for(say, view, value) == read_for(say, view, label) in view.legal_moves

    table = table_screen(say, table_view(game))
    check(table)
    for seat in {view.seat, rng.randrange(len(game.seats))}:
        twin, screen = with_hidden_cards_swapped(game, seat, rng), hand(game, seat, say)
        check(screen)
        assert hand(twin, seat, say) == screen
        assert table_screen(say, table_view(twin)) == table


def play_and_check(seed, most_moves, share_checked):
    rng = random.Random(seed)
    players = rng.randint(2, 7)
    setup = replace(random_setup(rng, players), auto_play=AutoPlay.OFF)
    game, logs, totals = dealt(setup, players, f"secret{seed}"), [], []
    say = RenderContext(rng.choice(list(languages())), ICONS, pictures=rng.random() < 0.3)
    while not game.status.over and game.match.step < most_moves:
        if rng.random() < share_checked:
            check_position(game, say, rng)
        view = game.match.view(game.match.round.turn)
        move = rng.choice(view.legal_moves if rng.random() < 0.2 else view.choices[:2])
        log = (*game.log, str(move))
        play(game, str(move), rng.choice(AUTHORS))
        if game.recaps and game.recaps[-1].number > len(logs):
            logs.append(log)
            totals.append(game.recaps[-1].totals)
            for viewer in None, view.seat:
                table = table_view(game, viewer)
                check(Screen(panels=[round_panel(say, table, table.recap, viewer)]))
    check(table_screen(say, table_view(game)))
    check(hand(game, 0, say))
    say, rounds = replace(say, pictures=False), score_sheet(totals, players, setup.rules)
    check(sheet_screen(say, match_view(game), rounds, 0, HistoryCursor(1)))
    transcript = transcript_of(game, logs)
    for played in transcript.rounds:
        assert "<:" not in round_text(say, transcript, played)


@pytest.mark.parametrize("seed", range(12))
def test_a_short_stretch_of_a_match(seed):
    play_and_check(seed, 60, 0.1)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 200))
def test_a_long_stretch_of_a_match(seed):
    play_and_check(seed, 250, 0.15)
