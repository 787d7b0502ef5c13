import pytest

from bot.render.pictures import ROBOT, Deck, Piles, Sitter, initial, table_picture
from bot.render.pictures.palette import GOLD, SERIES_COLOURS
from bot.render.pictures.seats import HEIGHT, PERSON, seat_x
from engine.cards import DECK
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules


def table(counts, turn=0, direction=1, face="A"):
    sitters = [Sitter(face, count) for count in counts]
    piles = Piles(DECK[4], DECK[4].suit, 20)
    return table_picture(piles, sitters, turn, direction, Deck.of(Rules(), False))


def around(seat, seats, reach=36):
    return seat_x(seat, seats) - reach, 0, seat_x(seat, seats) + reach, HEIGHT


@pytest.mark.parametrize("seats", range(MIN_PLAYERS, MAX_PLAYERS + 1))
def test_each_seat_has_its_colour_and_only_the_one_on_turn_is_ringed(decode, seats):
    for turn in range(seats):
        picture = decode(table([5] * seats, turn))
        for seat, colour in zip(range(seats), SERIES_COLOURS.values(), strict=False):
            assert picture.count(colour, around(seat, seats)) > 900
            assert (picture.count(GOLD, around(seat, seats)) > 400) == (seat == turn)


def test_every_card_count_and_face_looks_different():
    assert len({table([5, count]) for count in range(1, 120)}) == 119
    assert len({table([5, 5], face=face) for face in ("A", "B", "7", ROBOT, PERSON)}) == 5


@pytest.mark.parametrize("direction", [1, -1])
def test_arrows_point_the_way_that_play_goes(decode, direction):
    picture, x = decode(table([5, 5], direction=direction)), seat_x(0.5, 2)
    tip = picture.count(GOLD, (x, 38, x + 9, 42)) - picture.count(GOLD, (x - 9, 38, x, 42))
    assert tip * direction > 0


@pytest.mark.parametrize(
    ("name", "face"),
    [("bob", "B"), ("Émile", "E"), ("<_7up", "7"), ("ゆき", PERSON), ("🎲", PERSON), ("", PERSON)],
)
def test_a_face_is_an_initial_that_the_font_has(name, face):
    assert initial(name) == face
