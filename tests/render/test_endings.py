"""How the end of a round and of a match reads."""

import random
from dataclasses import replace

import pytest

from bot.games import lobby, results
from bot.games.seats import Author
from bot.games.setup import HouseRules, Setup
from bot.games.status import Ending
from bot.games.views import table_view
from bot.render.context import RenderContext
from bot.render.help import help_screen
from bot.render.screen import Screen
from bot.render.summaries import round_panel
from bot.render.table import table_screen
from engine.events import DownToOne, Reshuffled, RoundEnded, RunEnded
from engine.opponents import Level
from engine.rules import RULE_SETS
from tests.render.positions import hand, play, position, words

SAY = RenderContext()


def summary(game, viewer=None):
    table = table_view(game, viewer)
    return words(Screen(panels=[round_panel(SAY, table, table.recap, viewer)]))


def closing(game):
    return words(table_screen(SAY, table_view(game)))


def computer_goes_out(author=Author.PERSON, **setup):
    game = position("5S 9C KH", "6S 2D 8D", "7S", top="5D", computers=[Level.EASY], **setup)
    return play(play(game, "5S", author), "6S 7S")


def finish_round(game, author):
    number = game.match.checkpoint.round_number
    while game.match.checkpoint.round_number == number:
        turn = game.match.round.turn
        play(game, str(game.match.view(turn).choices[0]), Author.PERSON if turn else author)


def test_the_next_hand_shows_how_the_round_ended_until_its_player_moves():
    game = computer_goes_out()
    ended = (
        "Maximilian played 6♠\nPip 🤖 played 7♠\n🏁 Pip 🤖 won round 1 for 71 points.\n**Round 2**"
    )
    assert hand(game).panels[0].text.startswith("Maximilian played 6")
    assert ended in words(hand(game))
    while not any(step.seat == 0 for step in game.match.history):
        play(game, str(game.match.view(game.match.round.turn).choices[0]))
    assert "round 1" not in words(hand(game))


def test_whoever_went_out_sees_their_own_winning_card():
    game = play(position("5S", "6S 2D", top="5D"), "5S")
    assert "Alice played 5♠\n🏁 Alice won round 1" in words(hand(game))


def test_a_summary_has_the_last_moves_the_hands_and_the_totals():
    text = summary(computer_goes_out())
    for fact in (
        "Alice played 5♠",
        "Pip 🤖 played 7♠",
        "Alice: K♥ 9♣ = **19**",
        "71 points (**+71**)",
    ):
        assert fact in text


def test_a_summary_marks_auto_played_moves_for_their_player_alone():
    game = computer_goes_out(Author.AUTO_PLAY)
    assert "Played for you: 5♠" in summary(game, 0)
    assert "⏩" not in summary(game) + summary(game, 1) + hand(game, 1).panels[0].text


def test_a_hand_shows_what_was_played_for_its_player_in_every_round_they_missed(monkeypatch):
    monkeypatch.setattr(lobby, "new_seed", lambda: "missed")
    game = computer_goes_out(Author.AUTO_PLAY, house=HouseRules(target=1000))
    finish_round(game, Author.AUTO_PLAY)
    first, second, _ = words(hand(game)).split("🏁")
    assert "Played for you: 5♠" in first
    listed = [line.split(": ")[1] for line in second.splitlines() if "Played for you" in line]
    assert len(", ".join(listed).split(", ")) == sum(
        seat == 0 for seat, _ in game.recaps[-1].played_for
    )
    assert "round 1" not in words(hand(game, 1))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_recap_keeps_the_last_steps_as_they_happened(rules, monkeypatch):
    monkeypatch.setattr(lobby, "new_seed", lambda: rules)
    game, rng = (
        position("AS 2S JS QS", "KS 8S 4C", "6C 8D", top="5S", rules=rules),
        random.Random(1),
    )
    twin, steps = game.match.copy(), []
    while not game.recaps:
        move = rng.choice(twin.view(twin.round.turn).legal_moves)
        steps.append(twin.apply(twin.round.turn, move))
        play(game, str(move))
    unkept = DownToOne | Reshuffled | RoundEnded
    kept = [
        replace(s, events=tuple(e for e in s.events if not isinstance(e, unkept)))
        for s in steps
        if s.events != (RunEnded(s.seat),)
    ]
    assert list(game.recaps[0].last_steps) == kept[-14:]


def test_a_recap_stored_without_its_moves_still_shows():
    game = computer_goes_out(Author.AUTO_PLAY)
    game.recaps = (replace(game.recaps[0], last_moves="", idle=()),)
    assert "Played for you: 5♠\n🏁 Pip 🤖 won round 1" in words(hand(game))
    assert "Last moves" not in summary(game)


@pytest.mark.parametrize(
    ("hands", "explained"),
    [(("2C 3C", "KS 9S", "4H QH"), "less its own: 19 + 14 − 5 = 28."), (("2C", "2S"), "are level")],
)
def test_a_blocked_round_explains_its_sum(hands, explained):
    assert explained in summary(play(position(*hands, top="5D", stock=""), "pass " * len(hands)))


def test_the_end_says_why_and_shows_each_total_once_with_a_cup_only_for_the_winner():
    game = computer_goes_out(house=HouseRules(target=50))
    game.update_seat(0, rating=(1000, 1069))
    for text in (words(hand(game)), closing(game), summary(game) + closing(game)):
        assert "The target of 50 points was reached." in text
        assert text.count("· 71 points") == 1
        assert "🏆 **Pip 🤖** · 71 points\n`2` **Alice** · 0 points\n-# rating 1069 (+69)" in text
        assert "Equal totals are placed by" in text
        assert "Ratings compare only the people" in text
    assert "Pip 🤖 played 7♠" in words(hand(game))


def test_a_match_of_fixed_rounds_counts_them_and_names_no_target():
    game = computer_goes_out(house=HouseRules(rounds=2))
    assert "You: 0 pts · Round 2 of 2" in words(hand(game))
    assert "Totals · 2 rounds" in summary(game)
    ended = closing(computer_goes_out(house=HouseRules(rounds=1)))
    assert "The match was 1 round long." in ended
    assert "target" not in ended


def test_in_the_channel_a_hand_leaves_the_standings_to_the_table_beside_it():
    text = words(hand(computer_goes_out(house=HouseRules(target=50)), by_dm=False))
    assert "Pip 🤖 played 7♠" in text
    assert "The match goes to" in text
    assert "Final standings" not in text


@pytest.mark.parametrize("ending", [Ending.AGREED, Ending.CONCEDED])
def test_nobody_is_placed_before_anyone_has_scored(ending):
    game = position("2C", "3C", "4C", top="5D", computers=[Level.EASY, Level.EASY])
    game.update_seat(0, left=int(ending is Ending.CONCEDED))
    results.end(game, ending, 0)
    (panel,) = table_screen(SAY, table_view(game)).panels
    assert not {"🏆", "`"} & set(panel.text)
    assert ("goes to the computers" in closing(game)) == (ending is Ending.CONCEDED)


@pytest.mark.parametrize("pictures", [True, False])
def test_help_explains_its_words_and_ends_with_a_whole_sentence(pictures):
    text = words(help_screen(RenderContext(pictures=pictures), Setup("classic")))
    assert "**stock**, the face-down pile" in text
    assert "**match** is several rounds" in text
    assert text.endswith("On 5♥ you could play 5♠, Q♥, or 8♣.")
