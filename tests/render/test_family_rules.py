"""How each effect and house rule reads on a hand, in a refusal and at the end of a round."""

import pytest

from bot.features.records.history.score_sheet import score_sheet
from bot.games.house_rules import HouseRules
from bot.games.refusals import MoveRefused
from bot.games.seats import Author, Holiday
from bot.games.views import table_view
from bot.render.cards import moves_text
from bot.render.context import RenderContext
from bot.render.refusals import explain
from bot.render.screen import Screen
from bot.render.summaries import round_panel
from bot.render.table import table_screen
from engine.moves import MOVES
from engine.refusals import Refusal
from engine.rules import Rules
from tests.render.positions import NOW, back_from_holiday, hand, late_joiner, play, position, words

SAY = RenderContext()
CALLING = HouseRules(must_call=True)


def labels(game):
    rows = hand(game, by_dm=False).rows
    moves = [button for row in rows for button in row if ":move:" in button.target]
    return [button.label.replace("\ufe0e", "") for button in moves]


def refusal(game, move):
    view = game.match.view(game.match.round.turn)
    with pytest.raises(Refusal) as refused:
        game.match.copy().apply(view.seat, MOVES[move])
    return words(Screen(explain(SAY, MoveRefused(refused.value, view))))


def summary(game):
    table = table_view(game)
    return words(Screen(panels=[round_panel(SAY, table, table.recap)]))


@pytest.mark.parametrize(
    ("rules", "cards", "offered"),
    [
        ("mau_mau", "7H 8H JS 9C", ["7 (+2)", "8 (Skip)", "J→♠", "J→♥", "J→♣", "J→♦"]),
        ("switch", "JH KH 8H 9C", ["8 ⊘", "J ✕", "K ⇄"]),
        ("pesten", "7H JK 9C", ["7 (Again)", "Joker (+5)"]),
        ("pesten", "2H 3H 7H KH JK", ["2♥+2", "3♥", "7♥↻", "K♥↻", "🃏+5"]),
    ],
)
def test_a_button_names_what_its_card_does_or_carries_the_sign(rules, cards, offered):
    assert labels(position(cards, "9S 9D", top="10H", rules=rules)) == [*offered, "Draw"]


def test_the_green_buttons_are_explained():
    game = position("JS 9C", "9S 9D", top="10H", rules="mau_mau")
    assert "Green plays J♠ and calls a suit." in words(hand(game))


def test_without_pictures_a_hand_says_what_its_cards_do():
    game = position("JS JH 2C 9C", "9S 9D", top="10H", rules="switch")
    text = words(hand(game, say=RenderContext(pictures=False)))
    assert "Draw Five: J♠\n-# Cancel Draw: J♥\n-# Draw Two: 2♣" in text


@pytest.mark.parametrize(
    ("rules", "mine", "moves", "said"),
    [
        ("mau_mau", "JS 9C", "JH=D", "One wild card can't follow another. Nothing fits, so draw."),
        ("pesten", "8H", "3H", "You can't go out on a card that acts. You have to draw."),
        ("pesten", "2S", "2H", "You can't go out on a card that acts. Nothing answers"),
        ("pesten", "2S JK 9C", "2H", "Answer with any 2 or any Joker."),
        ("pesten", "9C 9S", "7H 3H", "Maximilian played 7♥ · another turn\nMaximilian played 3♥"),
        ("switch", "9C 9S", "3H 3S", "Maximilian played 3♥, 3♠\n"),
    ],
)
def test_a_hand_explains_the_rule_that_has_just_come_into_play(rules, mine, moves, said):
    theirs = " ".join(move.partition("=")[0] for move in moves.split()) + " 9D 10D"
    assert said in words(hand(play(position(mine, theirs, top="10H", rules=rules, turn=1), moves)))


def test_a_cancelled_chain_is_told():
    game = play(position("JS 9C 9S", "JH 9D", top="10S", rules="switch"), "JS JH")
    assert "Maximilian cancelled the draw chain of 5" in words(hand(game))


def test_a_last_card_has_a_button_and_a_warning_until_it_is_called():
    game = position("2H 3S", "4C 5C", top="5H", house=CALLING)
    assert labels(game) == ["2", "Last card!"]
    assert "before you play, or it costs you 2 cards" in hand(game).text
    assert "`/crazy8 play card:call`" in refusal(game, "3S")
    play(game, "call")
    assert (labels(game), "Last card" in hand(game).text) == (["2"], False)
    assert "Alice called “Last card!”\nAlice played 2♥" in words(hand(play(game, "2H"), 1))


def test_a_forgotten_call_is_told():
    game = play(position("2H 3S", "4C 5C", top="5H", house=CALLING), "2H")
    assert "Alice forgot to call “Last card!” and drew 2" in words(hand(game, 1))


@pytest.mark.parametrize("author", [Author.PERSON, Author.TIMEOUT])
def test_a_stopped_run_reads_to_the_others_as_if_there_had_been_no_more(author):
    running = play(position("5C 5D 3S", "3H 4D", top="9C", rules="switch"), "5C")
    stopped = play(running, "pass", author)
    single = play(position("5C 6D 3S", "3H 4D", top="9C", rules="switch"), "5C")
    assert words(hand(stopped, 1)) == words(hand(single, 1))
    assert table_screen(SAY, table_view(stopped)) == table_screen(SAY, table_view(single))


@pytest.mark.parametrize(
    ("rules", "moves", "takes"),
    [
        ("classic", "10D", "♦ Diamonds, any 10, or any 8."),
        ("mau_mau", "JH=D", "♦ Diamonds."),
        ("pesten", "JH=D", "♦ Diamonds, any Jack, or any Joker."),
    ],
)
def test_a_card_that_does_not_fit_is_told_what_would_at_this_table(rules, moves, takes):
    game = play(position("9C 9D", "JH 10D 9S", top="10H", rules=rules, turn=1), moves)
    assert f"9♣ doesn't fit. It takes {takes} You can play 9♦" in refusal(game, "9C")


def test_a_chain_that_cannot_be_answered_is_not_told_how_to_be():
    game = play(position("9C 9S", "2H 9D", top="10H", rules="party", turn=1), "2H")
    for text in words(hand(game)), refusal(game, "9C"):
        assert ("Nothing answers" in text, "Answer with" in text) == (True, False)


def test_where_the_lowest_total_wins_the_summary_says_so_and_puts_it_first():
    game = position("5S", "KH QH", "2C", top="5D", house=HouseRules(lowest_wins=True))
    text = summary(play(game, "5S"))
    assert "Alice won round 1, and the others add what they hold." in text
    assert text.endswith(
        "Ends at 100 · Lowest total wins\n"
        "Alice · 0 points\nCharlotte · 2 points (**+2**)\nMaximilian · 20 points (**+20**)"
    )


def test_a_late_joiners_starting_total_is_no_rounds_score():
    first, second = score_sheet([(0, 30), (5, 30, 42)], 3, Rules(lowest_wins=True))
    assert (first.points, second.points) == ((0, 30, 0), (5, 0, 12))


def test_a_countdown_shows_rounds_won_and_everyones_wild_rank():
    game = play(position("5S", "KH QH", top="5D", rules="countdown"), "5S")
    assert "Alice won round 1, and counts down to 7." in summary(game)
    assert "Alice · 1 round won (**+1**)" in summary(game)
    assert "8 cards · 0 won · ★8\n-# You: 1 won · ★7 is wild" in words(hand(game))


def test_a_stand_ins_moves_are_marked_on_their_own_players_hand_alone():
    game = play(position("2H 3S 9S", "4H 6C", top="5H"), "2H", Author.STAND_IN)
    assert ("Played for you: 2♥" in words(hand(game)), "Alice played" in words(hand(game))) == (
        True,
        False,
    )
    assert "Alice played 2♥" in words(hand(game, 1))


def test_a_penalty_taken_for_someone_says_how_many_cards_it_was():
    game = play(position("9C 9S", "JS 9D", top="10S", rules="switch", turn=1), "JS")
    assert "Alice drew 5 cards" in words(hand(play(game, "draw", Author.AUTO_PLAY)))


def test_turns_that_were_played_alike_are_counted():
    moves = [MOVES[move] for move in ["draw", "pass", "draw", "pass", "draw", "pass", "draw", "5H"]]
    listed = words(Screen(moves_text(SAY, moves, Rules())))
    assert listed == "Draw + Pass (×3), Draw, 5♥"


def test_a_first_turn_back_leaves_out_the_moves_of_rounds_that_the_reader_missed():
    for game, seat in (late_joiner("seed"), 3), (back_from_holiday("seed"), 0):
        first, second, *_ = hand(game, seat).panels[0].text.splitlines()
        assert (first[0], second[:7]) == ("🏁", "**Round")


@pytest.mark.parametrize(
    ("waits_until", "said"),
    [
        (NOW + 99, "Alice is away, and the game waits."),
        (None, "The computer is playing for Alice."),
    ],
)
def test_nobody_on_holiday_is_said_to_be_playing(waits_until, said):
    game = position("2H 3S", "4C 5C", top="5H")
    game.update_seat(0, holiday=Holiday(NOW, NOW + 99, waits_until))
    for screen in hand(game, 1), table_screen(SAY, table_view(game)):
        assert (said in screen.text, "to play" in screen.text) == (True, False)
        assert f"until Alice is back · <t:{int(NOW + 99)}:R>" in words(screen)
