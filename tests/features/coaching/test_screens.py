from dataclasses import fields
from typing import get_args

import pytest

from bot.features.coaching import screens
from bot.features.coaching.own_decisions import Coverage
from bot.features.coaching.wording import reason_words
from bot.games.views import table_view
from bot.locales import languages
from bot.render.context import RenderContext
from engine.cards import Suit
from engine.coaching import reasons
from engine.coaching.review import Mistake, Review
from engine.moves import MOVES
from engine.rules import Action
from tests.render.test_limits import ICONS, NAME, check, crowded_match


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("pictures", [True, False])
def test_the_largest_review_fits_in_a_message(language, pictures):
    game = crowded_match("chaining")
    game.match.round.hands[0].remove(game.match.round.discards[-1])
    mistake = Mistake(game.match.view(0), MOVES["8C=H"], MOVES["QD"], 999)
    review, coverage = Review(200, (mistake,) * 3), Coverage(True, True)
    say = RenderContext(language, ICONS, pictures)
    screen = screens.review_screen(say, table_view(game, 0), review, coverage)
    check(screen)
    assert (
        len({panel.picture and panel.picture.name for panel in screen.panels}) == 1 + 2 * pictures
    )


@pytest.mark.parametrize("language", languages())
def test_every_reason_has_words_of_its_own_in_which_a_name_stays_text(language):
    facts = {"suit": Suit.HEARTS, "action": Action.SKIP, "passed": False}
    every = [
        kind(*(facts.get(f.name, 2) for f in fields(kind))) for kind in get_args(reasons.Reason)
    ]
    every += [reasons.LacksSuit(2, Suit.HEARTS, True), reasons.ScarceSuit(Suit.HEARTS, 0)]
    say, table = RenderContext(language), table_view(crowded_match("classic"))
    worded = {reason_words(say, table, reason) for reason in every}
    assert len(worded) == len(every)
    assert not any(NAME in words for words in worded)
