"""What a hand says and offers."""

import pytest

from bot.games.place import Place
from bot.games.seats import Author
from bot.games.status import Status
from bot.render.context import RenderContext
from bot.render.pictures import position_picture
from bot.render.position import deck, piles
from bot.render.screen import Style
from engine.cards import parse_cards
from engine.opponents import Level
from tests.render.positions import hand, play, position, words

TEXT_ONLY = RenderContext(pictures=False)


def labels(screen):
    return [[button.label.replace("\ufe0e", "") for button in row] for row in screen.rows]


def test_text_leaves_the_top_card_and_the_hand_to_the_picture_and_its_alt_text():
    screen = hand(position("AH 3H KC", "4C 5C", top="5H"))
    assert not {"♥", "♣"} & set(words(screen))
    assert screen.panels[0].picture.description == (
        "Top card: 5 of Hearts. Stock: 41. Your hand: Ace of Hearts, 3 of Hearts, King of Clubs"
    )


def test_without_pictures_each_card_is_written_as_in_a_move():
    game = play(position("AH 3H KC", "8C 5C", top="5H", turn=1), "8C=H")
    text = words(hand(game, say=TEXT_ONLY))
    for fact in ("played 8♣ → ♥", "Top card: 8♣ → ♥ Hearts", "Stock: 41", "\nA♥ 3♥ K♣"):
        assert fact in text


def test_others_are_listed_in_the_order_that_they_play_with_each_computers_level():
    game = position("QH 2S 3S", "4C 5C", "6C", top="5H", rules="action", computers=[Level.HARD])
    assert "Maximilian · 2 cards · 0 pts\n-# Pip 🤖 (Hard) · **1 card** ❗" in words(hand(game))
    text = words(hand(play(game, "QH")))
    assert text.index("Pip 🤖 (Hard)") < text.index("Maximilian ·")


def test_a_few_buttons_have_an_icon_and_many_are_five_to_a_row():
    few = hand(position("AH 10H 5C 8S", "4C", top="5H"), by_dm=False)
    assert labels(few) == [["A", "10", "5"], ["8→♠", "8→♥", "8→♣", "8→♦"]]
    assert [button.emoji[0] for button in few.rows[0]] == list("♥♥♣")
    many = hand(position("AH 2H 3H 4H 10H KH 5C", "4C", top="5H"), by_dm=False)
    assert labels(many) == [["A♥", "2♥", "3♥", "4♥", "10♥"], ["K♥", "5♣"]]


def test_when_nothing_fits_it_says_so_and_draw_is_the_main_button():
    stuck = hand(position("2S 3S", "4C", top="5H", rules="traditional"))
    assert "Nothing fits, so draw." in stuck.text
    assert (stuck.rows[0][0].label, stuck.rows[0][0].style) == ("Draw", Style.BLUE)
    free = hand(position("2H 3S", "4C", top="5H", rules="traditional"))
    assert "Nothing" not in free.text
    assert (free.rows[1][0].label, free.rows[1][0].style) == ("Draw", Style.GREY)
    assert "stock is empty, so pass" in hand(position("2S", "4C", top="5H", stock="")).text


@pytest.mark.parametrize(
    ("rules", "card", "mine", "answers", "offered"),
    [
        ("chaining", "KH", "KS 3C", "any Draw Two, Skip♥, or Reverse♥.", "+2"),
        ("party", "2H", "2S 3C", "any 2.", "2 (+2)"),
    ],
)
def test_a_chain_says_what_answers_it(rules, card, mine, answers, offered):
    game = play(position(mine, f"{card} 4C 6C", top="5H", turn=1, rules=rules), card)
    screen = hand(game, by_dm=False)
    assert f"Answer with {answers}" in words(screen)
    assert labels(screen) == [[offered], ["Take 2 cards"]]
    game.match.round.hands[0].pop(0)
    assert "Nothing answers the draw chain of 2." in hand(game).text
    assert "Answer with" not in words(hand(game))


def test_only_a_hand_whose_clock_is_running_shows_a_deadline():
    game = position("2H 3S", "4C 5C", top="5H")
    deadline = f"<t:{int(game.deadline)}:R>"
    assert deadline in words(hand(game))
    assert "<t:" not in words(hand(game, 1))
    game.status = Status.PAUSED
    paused = hand(play(game, ""), by_dm=False)
    assert "The game is paused." in paused.text
    assert "⏳" not in words(paused)
    assert labels(paused) == [["Resume"]]


def test_a_hand_stays_bright_while_its_player_calls_a_suit():
    game = play(position("8S 3S 4D", "4C 5C", top="5H"), "8S")
    calling = hand(game)
    assert "Call a suit" in calling.text
    public, cards = game.match.public_view(), parse_cards("3S 4D")
    bright = position_picture(piles(public), cards, deck(RenderContext(), public))
    assert calling.panels[0].picture.data == bright


def test_a_waiting_hand_keeps_its_picture_and_gives_the_top_card_in_words():
    game = position("2S 3S", "4H 6C 7C", "8C 9C 9D", "KD KS", top="5H", turn=1)
    before = hand(game)
    after = hand(play(game, "4H 8C=D"))
    assert before.panels[0].picture == after.panels[0].picture
    assert after.panels[0].picture.description == "Your hand: 2 of Spades, 3 of Spades"
    assert "Top card: 5♥" in words(before)
    assert "Top card: 8♣ → ♦ Diamonds" in words(after)


def test_a_private_game_names_no_channel():
    game = position("2H 3S", "4C 5C", top="5H", computers=[Level.EASY])
    game.place = Place.dm(1, 5, "en")
    assert hand(game).text == "Your turn."
    assert "Table" not in str(labels(hand(game)))


def test_a_draw_shares_a_line_with_what_follows_it():
    game = position("2S 3S", "4C 6C", "7C 9C", top="5H", stock="KD 9H 2D", turn=1)
    assert "Maximilian drew 2 and played 9♥" in words(hand(play(game, "draw 9H")))
    game = position("2S 3S", "4C 6C", top="5H", stock="KD 9H", turn=1, rules="action")
    assert "Maximilian drew 1 and passed" in words(hand(play(game, "draw pass")))


def test_only_their_own_player_learns_which_turns_were_auto_played():
    game = play(position("2H 3S 9S", "4H 6C", top="5H"), "2H", Author.AUTO_PLAY)
    assert "Played for you: 2♥" in words(hand(game))
    assert "Alice played 2♥" in words(hand(game, 1))
    assert "⏩" not in hand(game, 1).panels[0].text


def test_auto_played_moves_outlast_the_story_that_they_were_part_of():
    mine, theirs = "AH 2H 3H 4H 6H 7H 9H 10H JH 2S", "AH 2H 3H 4H 6H 7H 9H 10H JH 3S"
    game = position(mine, theirs, top="5H")
    for card in mine.split()[:-1]:
        play(play(game, card, Author.AUTO_PLAY), card)
    assert "\n…\n" in words(hand(game))
    played = [line for line in words(hand(game)).splitlines() if "Played for you" in line]
    assert (
        ", ".join(line.split(": ")[1] for line in played) == "A♥, 2♥, 3♥, 4♥, 6♥, 7♥, 9♥, 10♥, J♥"
    )
