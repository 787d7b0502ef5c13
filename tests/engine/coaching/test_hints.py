from collections import Counter

import pytest
from hypothesis import given

from engine.cards import JOKER, Suit, parse_cards
from engine.coaching import reasons
from engine.coaching.evidence import FEW_CARDS, reason_to_prefer, true_reasons
from engine.coaching.hints import hint
from engine.effects import Effect
from engine.events import CardsDrawn, Passed, Skipped
from engine.match import Match
from engine.moves import CALL, MOVES, DeclareSuit, PlayCard
from engine.opponents import Level, choose
from engine.opponents.ending import Outcome
from engine.rules import RULE_SETS, Rules
from tests.engine.notation import full_match, play, written
from tests.engine.opponents.endings import ending
from tests.engine.random_play import any_matches, positions, seeded, with_other_secrets


def card(name):
    return parse_cards(name)[0]


@pytest.mark.parametrize(
    ("rules", "hands", "before", "move", "reason"),
    [
        ("classic", "8D | 2S 3S", "", "8D", reasons.GoesOut()),
        ("classic", "2D 3D | 2S 3S", "", "draw", reasons.NothingToPlay()),
        ("traditional", "2C 3D | 2S 3S", "", "2C", reasons.OnlyCard()),
        ("classic", "2C 8D | 2S 3S", "", "2C", reasons.SavesWild(card("8D"))),
        ("action", "2H 8D | 2S 3S", "", "draw", reasons.SavesWild(card("8D"))),
        ("action", "2H KC | 2S 3S", "", "draw", reasons.SavesAttack(card("KC"))),
        ("pesten", "7C 9C | 2S 3S", "", "7C", reasons.Streak((card("9C"),), goes_out=True)),
        ("pesten", "JD 9C | 2S 3S", "", "JD=C", reasons.KeepsPlainCard(card("9C"))),
        ("switch", "JC 3D | JH 4S", "JC", "JH", reasons.CancelsChain(5)),
        ("switch", "JC 3C | 3S 4S 6S 7S", "", "JC", reasons.MakesDraw(1, 5)),
        ("classic", "2C 8D | 2S 3S", "", "8D=C", reasons.ShedsPoints(50, 1, 2)),
        ("party", "2C 3C | 4S", "", "2C", reasons.HoldsUp(1, 1)),
        ("party", "2C 3C | 2S 4S", "2C", "2S", reasons.PassesChain(2)),
        ("classic", "2C 5H 6H | 2S 3S 4S 6S 7S", "", "5H", reasons.KeepsSuit(Suit.HEARTS, 1)),
        ("classic", "2C 5H 6S | 2S 3S 4S 9S 7S", "", "2C", reasons.ScarceSuit(Suit.CLUBS, 11)),
        ("classic", "2C KC 6S | 2S 3S 4S 9S 7S", "", "KC", reasons.DearestCard(10)),
        ("classic", "2C KC 6S | 2S 3S 4S 9S 7S", "", "2C", None),
        (
            "classic",
            "5H 8C 3H 3S 3C | 2C 4C 6C 7S 9S",
            "5H draw 5D",
            "8C=H",
            reasons.LacksSuit(1, Suit.HEARTS, passed=False),
        ),
    ],
)
def test_the_reason_for_a_move_on_the_five_of_clubs(rules, hands, before, move, reason):
    match = full_match(hands, "5C", "5D", rules)
    play(match, before)
    assert next(true_reasons(match.view(match.round.turn), MOVES[move]), None) == reason


def test_a_suit_that_was_just_played_is_said_to_be_lacking_only_with_how_that_can_be():
    match = full_match("5H 3H KS 3S 3C | 2C 4C 6C 7S 9S", "5C", "KH")
    play(match, "5H draw KH")
    reason = next(true_reasons(match.view(0), MOVES["3H"]))
    assert reason == reasons.LacksSuit(1, Suit.HEARTS, passed=False, played=card("KH"))


def test_in_a_known_ending_the_reason_is_the_line():
    found = hint(ending("5H 9C QH | KD 9S", "5C").view(0), "seed")
    assert written(one.move for one in found.reason.line) == "5H pass QH pass pass"
    assert found.reason.outcome == Outcome(0, 10)


def test_a_hint_says_to_call_first_and_names_the_card_too():
    rules = Rules(two_player_hand_size=2, must_call=True)
    found = hint(full_match("9C 8D | 2S 3S", "5C", rules=rules).view(0), "seed")
    assert (str(found.move), found.call_first) == ("9C", True)


def test_a_move_that_no_fact_sets_apart_is_compared_with_the_next_best():
    found = hint(full_match("JC QC 2D 3H 4S | 2S 3S 9S 6S 7S", "5C").view(0), "seed")
    assert {str(found.move), str(found.reason.other)} == {"JC", "QC"}


def assert_true(reason, move, match, stuck):
    """Check a reason against the round itself, and against what making the move does."""
    table, after = match.round, match.round.copy()
    after.last_card_called = True
    events = after.apply(move)
    seat, own = table.turn, table.seat_rules[table.turn]
    values, saved, fit = own.values, own.wilds | {JOKER}, set(table.playable())
    kept = list((Counter(table.hands[seat]) - Counter([getattr(move, "card", None)])).elements())
    rest = [card for card in kept if card not in saved]
    match reason:
        case reasons.GoesOut():
            assert not after.hands[seat]
        case reasons.NothingToPlay():
            assert not fit
        case reasons.OnlyCard():
            assert fit == {move.card}
        case reasons.PassesChain(size):
            assert after.chain >= size == table.chain > 0 or after.over
            assert len(after.hands[seat]) < len(table.hands[seat])
        case reasons.CancelsChain(size):
            assert (table.chain, after.chain) == (size, 0)
        case reasons.Streak(cards, goes_out):
            for following in cards:
                assert after.turn == seat
                after.last_card_called = True
                after.apply(PlayCard(following))
            assert goes_out == (not after.hands[seat])
        case reasons.SavesWild(wild):
            assert wild in fit & saved & set(kept)
            assert getattr(move, "card", None) not in saved
        case reasons.SavesAttack(attack):
            assert attack in fit & set(kept)
            assert own.effect(attack) is Effect.SKIP or own.effect(attack).draws
        case reasons.KeepsPlainCard(plain):
            assert table.rules.plain_finish
            assert [card for card in kept if card not in own.effects] == [plain]
        case reasons.HoldsUp(victim, cards):
            assert len(table.hands[victim]) == cards <= FEW_CARDS
            assert victim == (after.turn if after.chain else events[-1].seat)
            assert after.chain or isinstance(events[-1], Skipped | CardsDrawn)
        case reasons.MakesDraw(victim, cards):
            assert victim == (after.turn if after.chain else events[-1].seat)
            assert after.chain == cards or events[-1].count <= cards
        case reasons.HardToFollow(other, percent):
            assert after.chain or after.in_run or other == after.turn != seat
            assert 10 <= percent <= 100
        case reasons.KeepsSuits(suits):
            assert suits == len({card.suit for card in rest})
        case reasons.LacksSuit(other, suit, passed):
            assert (after.suit, other != seat) == (suit, True)
            assert (other, suit, passed) in stuck
        case reasons.ShedsPoints(points, other, cards):
            assert values[move.card] == points == max(values[card] for card in fit)
            assert other != seat
            assert len(table.hands[other]) == cards <= FEW_CARDS
        case reasons.KeepsSuit(suit, cards):
            assert after.suit is suit
            assert sum(card.suit is suit for card in rest) == cards > 0
        case reasons.ScarceSuit(suit, unseen):
            hidden = [table.stock, *(hand for n, hand in enumerate(table.hands) if n != seat)]
            counts = Counter(card.suit for pile in hidden for card in pile if card != JOKER)
            calls = table.suit_owed or fit & own.wilds
            could_leave = Suit if calls else {card.suit for card in fit - saved}
            assert after.suit is suit
            assert counts[suit] == unseen == min(counts[other] for other in could_leave)
        case reasons.DearestCard(points):
            assert values[move.card] == points == max(values[card] for card in fit - saved)
        case _:
            pytest.fail(f"{reason} is not checked")


@seeded(60)
@given(any_matches())
def test_every_reason_for_every_move_is_true(match):
    stuck, suit = set(), None
    for _ in positions(match, 120):
        if not match.history:
            stuck = set()
        for event in match.history[-1].events if match.history else ():
            if isinstance(event, Passed) or (isinstance(event, CardsDrawn) and not event.penalty):
                stuck.add((event.seat, suit, isinstance(event, Passed)))
        view, suit = match.view(match.round.turn), match.round.suit
        for move in view.choices:
            for reason in true_reasons(view, move):
                assert_true(reason, move, match, stuck)


@seeded(20)
@given(any_matches())
def test_a_hint_is_the_move_of_hard_and_knows_no_hidden_card(match):
    for rng in positions(match, 60):
        if rng.random() < 0.15:
            seat = match.round.turn
            found = hint(match.view(seat), "seed")
            first = CALL if found.call_first else found.move
            assert first == choose(match.view(seat), Level.HARD, "seed")
            assert found == hint(with_other_secrets(match, seat, rng).view(seat), "seed")


@pytest.mark.parametrize("name", ["classic", "action"])
def test_a_player_said_to_probably_lack_a_suit_usually_does(name):
    right = Counter()
    for deal in range(6):
        match = Match.start(RULE_SETS[name], 2, f"lacks/{deal}")
        while not match.over:
            view = match.view(match.round.turn)
            move = choose(view, Level.NORMAL, "")
            for reason in true_reasons(view, move):
                if isinstance(reason, reasons.LacksSuit):
                    assert isinstance(move, PlayCard | DeclareSuit)
                    held = set(match.round.hands[reason.seat]) - view.seat_rules.wilds
                    right[all(card.suit is not reason.suit for card in held)] += 1
            match.apply(view.seat, move)
    assert right.total() >= 20
    assert right[True] >= 0.8 * right.total()


@pytest.mark.parametrize(
    ("better", "worse", "reason"),
    [
        ("KC", "2C", reasons.DearestCard(10)),
        ("2C", "KC", None),
        ("2C", "8D=C", reasons.SavesWild(card("8D"))),
    ],
)
def test_a_reason_to_prefer_a_move_is_not_also_true_of_the_other(better, worse, reason):
    view = full_match("2C KC 8D | 2S 3S 4S 9S 7S", "5C").view(0)
    assert reason_to_prefer(view, MOVES[better], MOVES[worse]) == reason
