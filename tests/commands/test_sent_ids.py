"""Ids recorded from each release keep their meaning, since its buttons are still in channels."""

import pytest

from bot.commands.table_request import A_BOT, TableRequest, parse_request
from bot.features.records.leaderboards.button_ids import board_token, parse_board
from bot.features.records.leaderboards.model import Board
from bot.games.setup import HouseRules, Setup
from engine.effects import Effect


def request(rules, pace, auto_play, computers=(), invited_id=None, **house):
    return TableRequest(Setup(rules, pace, HouseRules(**house), auto_play), computers, invited_id)


SENT = {
    # Release 1.1
    "v..a.i.l...........": request("classic", "daily", "forced", ("hard",)),
    "tu.123456789012345678.b.g.k.1000.25.........": request(
        "traditional",
        "live",
        "off",
        ("easy", "normal"),
        123456789012345678,
        target=1000,
        hand_size=25,
    ),
    ".0.c.h.m...0.1.......3": request(
        "hollywood",
        "hourly",
        "obvious",
        invited_id=A_BOT,
        draw_until_fit=False,
        draw_by_choice=True,
        rounds=3,
    ),
    "..d.j.l.....0.q.q....": request(
        "action", "relaxed", "forced", reshuffle=False, action_cards="none", chaining="none"
    ),
    "..e.i.l......p.r.20.15.5.": request(
        "chaining",
        "daily",
        "forced",
        action_cards="ranks",
        chaining="draw_twos",
        eight_value=20,
        ace_value=15,
        face_value=5,
    ),
    "..f.i.l......o.s....": request(
        "party", "daily", "forced", action_cards="printed", chaining="all"
    ),
    # Release 1.2
    "..wil..": request("mau_mau", "daily", "forced"),
    "v..xgk..": request("switch", "live", "off", ("hard",)),
    ".7.zjm..": request("countdown", "relaxed", "obvious", invited_id=7),
    "..yil.SKJTaLA8CwZAYAEs.OsodHuLT2Ix05G5Ub2AIttQ7xON9igFq": request(
        "pesten",
        "daily",
        "forced",
        target=300,
        hand_size=6,
        eight_value=25,
        ace_value=11,
        face_value=15,
        draw_until_fit=False,
        draw_up_to=3,
        draw_by_choice=False,
        reshuffle=True,
        action_cards="ranks",
        chaining="all",
        short_deck=True,
        jokers=False,
        wild_on_wild=False,
        runs=True,
        plain_finish=False,
        must_call=True,
        lowest_wins=True,
        card_effects=tuple(
            zip(["A", "2", "3", "4", "5", "6", "7", "8", "red-9", "QS", "JK"], Effect, strict=True)
        ),
    ),
}


@pytest.mark.parametrize("token", SENT)
def test_a_table_request_reads_as_it_was_written(token):
    assert parse_request(token) == SENT[token]


def test_a_board_reads_as_it_was_written():
    board = Board(scope="server", measure="rating", rule_set="party", period="all", season=2)
    assert parse_board("server.rating.party.all.2") == board
    assert board_token(board) == "server.rating.party.all.2"
