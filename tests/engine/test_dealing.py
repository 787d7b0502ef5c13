import pytest

from engine import chance
from engine.cards import DECK, parse_cards
from engine.match import Match
from engine.moves import MOVES
from engine.round import Round
from engine.rules import RULE_SETS, Rules
from tests.engine.notation import written
from tests.engine.random_play import all_cards


def stack(monkeypatch, *tops):
    """Make each shuffle in turn leave these cards on top of the stock, the first uppermost."""
    remaining = [parse_cards(top) for top in tops]

    def shuffled(cards, seed):
        top = remaining.pop(0)
        return [card for card in cards if card not in top] + top[::-1]

    monkeypatch.setattr(chance, "shuffled", shuffled)


def test_chance_is_pinned_because_stored_games_replay_through_it():
    assert written(chance.shuffled(DECK, "pinned")[:10]) == "10C KC 7S 6C 3S 5D 5C AD 6S 10H"
    assert [chance.pick(7, f"pinned{n}") for n in range(8)] == [3, 5, 0, 5, 0, 0, 6, 5]


def test_a_whole_match_is_pinned_with_its_deals_and_reshuffles():
    match = Match.start(RULE_SETS["party"], 5, "pinned")
    while match.winner is None:
        moves = match.round.legal_moves()
        match.apply(match.round.turn, moves[chance.pick(len(moves), str(match.step))])
    assert (match.step, match.totals) == (2349, (183, 356, 0, 142, 0))


def test_notation_names_every_move_once():
    assert len(MOVES) == 53 * 5 + 4 + 3
    assert {"AS", "10H", "QD", "8C", "8C=H", "=H", "draw", "pass", "JK", "call"} <= set(MOVES)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
@pytest.mark.parametrize("players", range(2, 8))
def test_everyone_is_dealt_in_and_the_seat_after_the_dealer_leads(rules, players):
    for dealer in range(players):
        table = Round.deal(rules, players, dealer, f"seed{dealer}")
        assert [len(hand) for hand in table.hands] == [rules.cards_dealt(players)] * players
        assert table.turn == (dealer + 1) % players
        assert table.discards[-1] not in rules.for_total().effects
        assert all_cards(table) == sorted(rules.pack(players))


def test_any_seat_may_be_the_first_dealer():
    assert {Match.start(Rules(), 7, str(n)).checkpoint.dealer for n in range(80)} == set(range(7))


@pytest.mark.parametrize(
    ("name", "buried", "starter"),
    [("classic", "8D 8C", "QD"), ("action", "8D JD QD KD", "2D"), ("party", "QD AD 2D 8D", "KD")],
)
def test_cards_above_the_starter_go_into_the_middle(monkeypatch, name, buried, starter):
    stack(monkeypatch, f"{buried} {starter}")
    table = Round.deal(RULE_SETS[name], 3, 0, "seed")
    assert written(table.discards) == starter
    assert table.suit is table.discards[-1].suit
    middle = (len(table.stock) - len(buried.split())) // 2
    assert written(table.stock[middle:]).startswith(buried)
    assert all_cards(table) == sorted(DECK)


def test_a_stock_with_no_starter_is_dealt_again(monkeypatch):
    stack(monkeypatch, "8D 8C", "4H 8C")
    table = Round.deal(Rules(hand_size=10), 5, 0, "seed")
    assert (written(table.discards), written(table.stock)) == ("4H", "8C")
