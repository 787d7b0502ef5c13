"""Under any rules, a setup fits a button's id and its screens fit Discord's limits."""

from dataclasses import fields, replace
from itertools import cycle
from random import Random

import pytest

from bot.commands.table_request import TableRequest, parse_request, request_token
from bot.games import lobby
from bot.games.house_rules import HouseRules
from bot.games.news import News, NewsKind
from bot.games.people import Player
from bot.games.place import Place
from bot.games.rule_book import HOUSE_RULES, ChoiceRule, NumberRule
from bot.games.saved_rules import LONGEST_NAME, MOST_SAVED, Remembered
from bot.games.setup import Setup
from bot.games.views import table_view
from bot.locales import languages
from bot.render import rule_editor
from bot.render.context import RenderContext
from bot.render.differences import differences
from bot.render.help import help_screen
from bot.render.host_panel import table_panel
from bot.render.news import news_screen
from bot.render.rule_editor import Draft, Subject
from bot.render.rules import rules_screen
from bot.render.screen import action_id
from bot.render.table import table_screen
from engine.cards import CARDS
from engine.effects import Effect, by_group
from engine.opponents import Level
from engine.rules import RULE_SETS
from tests.random_setups import random_setup
from tests.render.test_limits import check

LANGUAGES = list(languages())


def most_changed():
    """Every card unlike its neighbours, and every other rule changed too."""
    setup = Setup("traditional").edited(
        HouseRules(card_effects=by_group(dict(zip(CARDS, cycle(Effect)))))
    )
    for rule in HOUSE_RULES:
        if isinstance(rule, NumberRule):
            setup = setup.edited(rule.set_to(14 if rule.name == "hand_size" else rule.most))
        elif rule.name != "short_deck":
            other = [value for value in rule.values if value != rule.value_in(setup.rules)][-1]
            setup = setup.edited(other.sets)
    return setup


def test_every_stored_house_rule_is_declared_once_with_codes_of_its_own():
    declared = [name for rule in HOUSE_RULES for name in rule.fields]
    assert sorted([*declared, "card_effects"]) == sorted(f.name for f in fields(HouseRules))
    assert sorted(rule.slot for rule in HOUSE_RULES) == list(range(len(HOUSE_RULES)))
    for rule in (rule for rule in HOUSE_RULES if isinstance(rule, ChoiceRule)):
        assert len({value.code for value in rule.values} & set(range(1, 8))) == len(rule.values)


def test_any_setup_comes_back_whole_from_the_longest_ids():
    for setup in (most_changed(), *(random_setup(Random(seed), 2) for seed in range(60))):
        alone = TableRequest(setup, (Level.HARD,) * 6)
        invited = replace(alone, invited_id=2**63 - 1)
        assert parse_request(request_token(invited)) == invited
        assert len(action_id("thread", request_token(invited))) <= 100
        assert len(action_id("again", 10**9 - 1, 10**9 - 1, request_token(alone))) <= 100


def test_a_difference_is_named_exactly_when_play_differs():
    for seed in range(60):
        setup = random_setup(Random(seed), 2)
        plays = [
            (
                r.effects,
                r.pack(2),
                r.cards_dealt(2),
                replace(r, target=None, rounds=None, card_effects=(), action_cards="none"),
            )
            for r in (setup.rules, RULE_SETS[setup.rule_set])
        ]
        assert bool(differences(RenderContext(), setup)) == (plays[0] != plays[1])


@pytest.mark.parametrize("case", range(2 * len(LANGUAGES)))
def test_every_screen_about_rules_fits(case):
    say = RenderContext(LANGUAGES[case % len(LANGUAGES)], pictures=False)
    setup = most_changed() if case < len(LANGUAGES) else random_setup(Random(case), 7)
    place = Place(10**18, 10**18, "*" * 100, "_" * 100, "en")
    game = lobby.open_lobby(place, Player(1, "*" * 32), setup, [Level.HARD] * 5, 1.8e9)
    lobby.join(game, Player(2, "*" * 32))
    table = table_view(game)
    saved = {f"{number}".rjust(LONGEST_NAME, "*"): setup for number in range(MOST_SAVED)}
    remembered = Remembered(saved, setup)
    draft = Draft(Subject.SOLO, request_token(TableRequest(setup, (Level.HARD,) * 6)), setup, 7)
    numbers = [rule for rule in HOUSE_RULES if isinstance(rule, NumberRule)]
    for screen in (
        table_screen(say, table),
        table_panel(say, table),
        news_screen(say, table, News(NewsKind.SETUP_CHANGED, 1, "*" * 32), by_dm=True),
        rules_screen(say, setup, setup.rules),
        help_screen(say, setup),
        rule_editor.with_note(rule_editor.editor(say, draft, remembered), "x" * 300),
        rule_editor.sets_page(say, draft, remembered),
        *(rule_editor.card_page(say, draft, group) for group in ("black-10", "JK")),
        *(rule_editor.number_page(say, draft, rule) for rule in numbers),
    ):
        check(screen)
