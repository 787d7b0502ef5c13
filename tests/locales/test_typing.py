"""Cards can be typed in each language, and whatever the bot shows can be typed back."""

import pytest

from bot.commands.move_parser import read_move
from bot.games.refusals import AmbiguousCard
from bot.locales import languages
from bot.render.cards import card_name, move_text
from bot.render.context import RenderContext
from engine.cards import DECK, parse_cards
from engine.moves import MOVES, DeclareSuit, PlayCard
from engine.rules import RULE_SETS

CLASSIC = RULE_SETS["classic"]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("rule_set", ["classic", "action"])
def test_every_name_and_suggestion_reads_back(language, rule_set):
    say, rules = RenderContext(language), RULE_SETS[rule_set]
    for card in DECK:
        assert read_move(card_name(say, card, rules), language, rules, DECK) == PlayCard(card)
    assert str(read_move("pass", language, rules, DECK)) == "pass"
    for move in MOVES.values():
        if not isinstance(move, DeclareSuit):
            assert read_move(move_text(say, move, rules), language, rules, DECK) == move


@pytest.mark.parametrize(
    ("language", "ways"),
    {
        "de": "Herz Dame|herzdame|Dame Herz|D♥",
        "es": "reina de corazones|dama corazones",
        "fr": "dame de cœur|dame de coeur|D♥",
        "pt_BR": "dama de copas|rainha de copas",
        "pl": "dama kier|D♥",
        "ja": "ハートのクイーン|ハートのQ|ハート12",
        "nl": "harten vrouw|hartenvrouw|hv",
        "it": "donna di cuori|regina di cuori|Q cuori",
        "ru": "дама червей|червовая дама|дч",
        "tr": "kupa kızı|kupa kizi|KUPA KIZI",
        "ko": "하트 퀸|하트퀸|하트 Q",
    }.items(),
)
def test_the_queen_of_hearts(language, ways):
    for way in (*ways.split("|"), "qh", "queen of hearts"):
        assert str(read_move(way, language, CLASSIC, DECK)) == "QH", way


@pytest.mark.parametrize(
    ("language", "text", "cards"),
    [
        ("fr", "5c", "5H 5C 5D"),
        ("es", "5c", "5H 5C"),
        ("pt_BR", "5c", "5H 5C"),
        ("de", "5k", "5C 5D"),
        ("pl", "5k", "5H 5D"),
    ],
)
def test_a_letter_with_two_meanings_is_asked_about(language, text, cards):
    with pytest.raises(AmbiguousCard) as asked:
        read_move(text, language, CLASSIC, DECK)
    assert asked.value.cards == tuple(parse_cards(cards))
