"""Every refusal has words, and whatever one advises is then accepted."""

import inspect
import re

import pytest
from hypothesis import given

from bot.commands.move_parser import read_for
from bot.games import refusals as table_refusals
from bot.render.context import RenderContext
from bot.render.refusals import explain
from engine import refusals as engine_refusals
from engine.cards import Rank, Suit, parse_cards
from engine.match import Match
from engine.moves import DRAW, MOVES, PASS, DeclareSuit, PlayCard
from engine.rules import RULE_SETS
from tests.engine.random_play import any_matches, positions, seeded

say = RenderContext()
COMMANDS = {"draw": DRAW, "pass": PASS, "declare-suit": DeclareSuit(Suit.CLUBS)}
COMMANDS["play card:call"] = "call"


def refusal_of(match, attempt):
    """The reply to a move or a typed text, or None if it is accepted."""
    view = match.view(match.round.turn)
    try:
        with table_refusals.about_move(view):
            move = read_for(say, view, attempt) if isinstance(attempt, str) else attempt
            match.copy().apply(view.seat, move)
    except engine_refusals.Refusal as refusal:
        return explain(say, refusal)
    return None


def advised_by(text):
    """Every command that a reply names, and the cards that it says can be played, as typed."""
    cards = re.search(r"You can play (.*?)(?:, or use|\.$)", text)
    typed = re.split(r", or |, | or ", cards[1]) if cards else []
    return [*typed, *(COMMANDS[name] for name in re.findall(r"`/crazy8 (.*?)`", text))]


@seeded(30)
@given(any_matches())
def test_whatever_a_refusal_advises_is_then_accepted(match):
    for rng in positions(match, 40):
        view = match.view(match.round.turn)
        attempts = [*COMMANDS.values(), *map(PlayCard, view.hand[:6]), "banana"]
        attempts += [rng.choice(list(MOVES.values())), rng.choice(list(Rank)).letter]
        for text in {refusal_of(match, attempt) for attempt in attempts} - {None}:
            advised = advised_by(text)
            assert advised, text
            assert [refusal_of(match, advice) for advice in advised] == [None] * len(advised), text
            if "You can play" not in text:
                assert not view.playable, text


@pytest.mark.parametrize("module", [engine_refusals, table_refusals])
def test_every_refusal_that_can_reach_a_player_has_words_with_no_time_inside_a_sentence(module):
    card, view = parse_cards("QH")[0], Match.start(RULE_SETS["action"], 2, "seed").view(0)
    samples = {"card": card, "top": card, "cards": (card, card), "suit": Suit.CLUBS}
    samples |= {"host": "A", "name": "A", "text": "x", "permissions": ("send_messages",)}
    samples |= {"rank": Rank.ACE, "flaw": engine_refusals.Flaw.COUNTDOWN_TARGET}
    handled_before = {"Refusal", "WordedRefusal", "MoveRefused", "NotYourTurn", "MatchOver"}
    for name, kind in inspect.getmembers(module, inspect.isclass):
        if issubclass(kind, engine_refusals.Refusal) and name not in handled_before:
            facts = [samples.get(f, 3) for f in getattr(kind, "__dataclass_fields__", ())]
            text = explain(say, table_refusals.MoveRefused(kind(*facts), view))
            sentences = re.sub(r" ⏳ <t:\d+:R>$", "", text)
            assert sentences.endswith((".", "?")), name
            assert "<t:" not in sentences, name
