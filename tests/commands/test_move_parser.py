import pytest

from bot.commands.move_parser import read_move
from bot.games.refusals import AmbiguousCard, RankNotHeld, UnknownCard
from bot.render.move_refusals import EffectNotHeld
from engine.cards import parse_cards
from engine.moves import MOVES, PlayCard
from engine.rules import RULE_SETS

HAND = parse_cards("QH 5C 5D 8C JH")


def read(text, rules="classic"):
    return str(read_move(text, "en", RULE_SETS[rules], HAND))


@pytest.mark.parametrize(
    ("move", "ways"),
    {
        "QH": "qh|QH|Q♥️|♥Q|♥️ q|q ❤️|hq|queen of hearts|hearts queen|Q-heart|  Queen_Hearts "
        "|the queen of hearts|q:hearts:|Q♥ · Queen of Hearts|ｑｈ|qhearts|queenofhearts|queen|q"
        "|queens|“QH”|q\u00a0h|q, h",
        "10S": "10 s|10s|T♠|ts|s10|ten of spades|♠10|🔟♠️|10 spade",
        "AS": "as|A♠|ace of spades|spades ace",
        "8C": "8c|8♣|eight clubs|8️⃣♣️|8|eights",
        "8H": "8 hearts",
        "8C=H": "8c=h|8c h|8ch|8♣ → ♥|eight of clubs to hearts|clubs 8 hearts",
        "2D": "2d|deuce of diamonds|two diamonds",
        "draw": "draw|Draw",
        "pass": "pass",
    }.items(),
)
def test_cards_as_people_type_them(move, ways):
    assert {way: read(way) for way in ways.split("|")} == dict.fromkeys(ways.split("|"), move)


def test_every_card_reads_back_from_its_notation():
    for notation, move in MOVES.items():
        if isinstance(move, PlayCard):
            assert read(notation) == notation


@pytest.mark.parametrize(
    ("rules", "text", "move"),
    [
        ("action", "skip hearts", "JH"),
        ("action", "skip", "JH"),
        ("action", "+2 h", "KH"),
        ("action", "draw two of clubs", "KC"),
        ("action", "Draw 2 ♦", "KD"),
        ("chaining", "spades reverse", "QS"),
        ("party", "skip h", "QH"),
        ("party", "rev d", "AD"),
        ("party", "+2s", "2S"),
        ("classic", "wild hearts", "8C=H"),
        ("classic", "5c hearts", "5C=H"),
        ("mau_mau", "jh clubs", "JH=C"),
        ("mau_mau", "wild", "JH"),
        ("mau_mau", "skip", "8C"),
        ("mau_mau", "+2 d", "7D"),
        ("switch", "cancel", "JH"),
        ("switch", "draw five spades", "JS"),
        ("switch", "Done", "pass"),
        ("pesten", "joker", "JK"),
        ("pesten", "🃏", "JK"),
        ("pesten", "jk", "JK"),
        ("pesten", "again hearts", "7H"),
        ("pesten", "call", "call"),
        ("pesten", "Last card!", "call"),
        ("pesten", "jh call spades", "JH=S"),
    ],
)
def test_action_cards_by_name(rules, text, move):
    assert read(text, rules) == move


@pytest.mark.parametrize(
    "text",
    [
        "",
        "banana",
        "11h",
        "1h",
        "28",
        "hearts",
        "qh 5c",
        "skip hearts",
        "+2 h",
        "x" * 5000,
        "q" * 99,
    ],
)
def test_nonsense_is_refused(text):
    with pytest.raises(UnknownCard):
        read(text)


@pytest.mark.parametrize("text", ["5", "five", "fives"])
def test_a_rank_held_twice_is_asked_about(text):
    with pytest.raises(AmbiguousCard) as asked:
        read(text)
    assert asked.value.cards == tuple(parse_cards("5C 5D"))


@pytest.mark.parametrize("text", ["k", "king", "Kings"])
def test_a_rank_that_is_not_held_is_no_nonsense(text):
    with pytest.raises(RankNotHeld) as refused:
        read(text)
    assert refused.value.rank.letter == "K"


def test_an_effect_that_is_not_held_is_named_since_another_card_of_its_rank_may_be():
    with pytest.raises(EffectNotHeld):
        read("+5", "switch")


def test_in_a_countdown_wild_means_the_readers_own_number():
    rules = RULE_SETS["countdown"]
    assert str(read_move("wild spades", "en", rules, HAND, rules.for_total(3))) == "5C=S"
