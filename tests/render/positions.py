"""Games set up in a chosen position, with no bot running."""

from unittest.mock import patch

from bot.delivery.player_screen import player_screen
from bot.games import hosting, lobby, moves, timing
from bot.games.house_rules import HouseRules
from bot.games.people import Person, Player
from bot.games.place import Place
from bot.games.seats import Author, Seat
from bot.games.setup import Setup
from bot.render.context import RenderContext
from bot.render.screen import Menu
from engine.auto_play import AutoPlay
from engine.cards import parse_cards
from engine.moves import MOVES

NAMES = ("Alice", "Maximilian", "Charlotte", "Dave", "Erin", "Frank", "Grace")
CHANNEL = Place(1, 2, "Card Club", "games", "en")
NOW = 1.8e9


def position(*hands, top, stock=None, rules="classic", turn=0, computers=(), now=NOW, **setup):
    """A match in which each seat holds the cards given. `stock` is drawn from the left.

    Auto-play is off unless asked for, so that the only moves are those that a test makes.
    """
    setup.setdefault("auto_play", AutoPlay.OFF)
    game = lobby.open_lobby(CHANNEL, Player(1, NAMES[0]), Setup(rules, **setup), [], now)
    for seat in range(1, len(hands) - len(computers)):
        lobby.join(game, Player(seat + 1, NAMES[seat]))
    for level in computers:
        hosting.add_computer(game, 1, level)
    game.id = 1
    lobby.deal(game, 1, now)
    table = game.match.round
    table.hands, table.turn = [parse_cards(hand) for hand in hands], turn
    table.discards = parse_cards(top)
    table.suit = table.discards[-1].suit
    if stock is not None:
        table.stock = parse_cards(stock)[::-1]
    return play(game, "", now=now)


def play(game, notation, author=Author.PERSON, now=NOW):
    """Make moves for whoever is on turn."""
    for move in notation.split():
        moves._make(game, MOVES[move], now, author)
    people = {user_id: Person(user_id) for user_id in game.user_ids}
    timing.settle(game, timing.Moment(now, people, 0, 0))
    return game


def dealt(setup, players, seed):
    """A match between people, just dealt."""
    game = lobby.open_lobby(CHANNEL, Player(1, NAMES[0]), Setup(), [], NOW)
    for seat in range(1, players):
        lobby.join(game, Player(seat + 1, NAMES[seat]))
    game.id, game.setup = 1, setup
    with patch.object(lobby, "new_seed", return_value=seed):
        lobby.deal(game, 1, NOW)
    return game


def play_until(game, done, away=None):
    """Make each player's first choice, with a stand-in for the seat that is away."""
    while not done(game):
        view = game.match.view(game.match.round.turn)
        author = Author.STAND_IN if view.seat == away else Author.PERSON
        moves._make(game, view.choices[0], NOW, author)
    return play(game, "")


def late_joiner(seed):
    """The first turn of a fourth player, who joined in the first round."""
    game = dealt(Setup("party", auto_play=AutoPlay.OFF, house=HouseRules(target=900)), 3, seed)
    match = game.match.copy()
    match.add_seat()
    game.set_match(match)
    game.seats += (Seat(NAMES[3], 4, late=True),)
    return play_until(game, lambda game: game.match.round.turn == 3)


def back_from_holiday(seed):
    """The first of four players, on turn in mid-round after missing three whole rounds."""
    game = dealt(Setup("party", auto_play=AutoPlay.OFF, house=HouseRules(target=900)), 4, seed)

    def is_back(game):
        match = game.match
        return (
            match.checkpoint.round_number > 3 and len(match.history) > 12 and not match.round.turn
        )

    return play_until(game, is_back, away=0)


def hand(game, seat=0, say=None, by_dm=True, **options):
    """What a seat's player is shown."""
    return player_screen(say or RenderContext(), game, Person(seat + 1), by_dm=by_dm, **options)


def moves_offered(screen):
    """The moves on a screen's buttons and in its menus, in notation."""
    menus = [row for row in screen.rows if isinstance(row, Menu)]
    buttons = [button for row in screen.rows if row not in menus for button in row]
    return {option.value for menu in menus for option in menu.options} | {
        button.target.split(":")[-1] for button in buttons if ":move:" in button.target
    }


def words(screen):
    """All of a screen's text, with plain suit signs and ordinary spaces."""
    parts = [screen.text, *(part for p in screen.panels for part in (p.title, p.text, p.footer))]
    spacing = {0x202F: None, 0xFE0F: None, 0xFE0E: None, 0xA0: " ", 0x2002: " "}
    return "\n".join(filter(None, parts)).translate(spacing)
