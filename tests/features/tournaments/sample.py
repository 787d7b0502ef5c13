"""Tournaments and games made without a bot."""

from bot.features.tournaments import sign_up
from bot.features.tournaments.model import Terms
from bot.games.people import Player
from bot.games.place import Place
from bot.games.setup import HouseRules, Setup

PLACE = Place(2**63 - 1, 2**63 - 2, "Card Club", "games", "en")
NOW = 1_800_000_000


def signed_up(names, title="Spring Cup", stages=3, **terms):
    """A sign-up that person 1 organises, with people numbered from 1."""
    setup = Setup(house=HouseRules(rounds=2))
    tournament = sign_up.open_sign_up(Terms(title, setup, stages, **terms), PLACE, 1, NOW)
    tournament.seed = "seed"
    for user_id, name in enumerate(names, 1):
        sign_up.enter(tournament, Player(user_id, name, f"user{user_id}"))
    return tournament


def begun(people, **terms):
    tournament = signed_up([f"Player {n}" for n in range(people)], **terms)
    sign_up.begin(tournament, 1, NOW, moderator=False)
    return tournament
