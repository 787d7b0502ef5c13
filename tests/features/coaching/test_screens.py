import re
from dataclasses import fields, replace
from typing import get_args

import pytest

from benchmarks.review import run_here
from bot.features.coaching import screens
from bot.features.coaching.own_decisions import Coverage
from bot.features.coaching.wording import reason_words
from bot.games.seats import Seat
from bot.games.views import table_view
from bot.locales import languages
from bot.render.context import RenderContext
from engine.cards import Suit, parse_cards
from engine.coaching import reasons
from engine.coaching import review as reviewing
from engine.coaching.decisions import Decision
from engine.coaching.mistakes import Mistake
from engine.coaching.review import Review
from engine.moves import MOVES
from engine.opponents.ending import LineMove, Outcome
from tests.engine.opponents.endings import ending
from tests.render.test_limits import ICONS, NAME, check, crowded_match

CARDS = tuple(parse_cards("QD 10H JS KC 2C 3C 4C"))
LONG_LINE = reasons.BestLine((LineMove(1, MOVES["8C=H"], True, False),) * 40, Outcome(0, -999))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("pictures", [True, False])
@pytest.mark.parametrize("solved", [True, False])
def test_the_largest_review_fits_in_a_message(language, pictures, solved):
    game = crowded_match("chaining")
    game.match.round.hands[0].remove(game.match.round.discards[-1])
    mistake = Mistake(
        game.match.view(0), MOVES["8C=H"], MOVES["QD"], 999, LONG_LINE, Outcome(0, -999)
    )
    if not solved:
        mistake = replace(mistake, reason=reasons.Streak(CARDS, goes_out=False), outcome=None)
    review, coverage = Review(200, (mistake,) * 3), Coverage(True, True)
    say = RenderContext(language, ICONS, pictures)
    screen = screens.review_screen(say, table_view(game, 0), review, coverage)
    check(screen)
    assert (
        len({panel.picture and panel.picture.name for panel in screen.panels}) == 1 + 2 * pictures
    )


@pytest.mark.parametrize("language", languages())
def test_every_reason_has_words_of_its_own_in_which_a_name_stays_text(language):
    facts = {"suit": Suit.HEARTS, "passed": False, "played": None, "goes_out": False}
    facts |= {"card": CARDS[0], "other": MOVES["draw"]}
    kinds = set(get_args(reasons.Reason)) - {reasons.BestLine, reasons.Streak}
    every = [kind(*(facts.get(f.name, 2) for f in fields(kind))) for kind in kinds]
    every += [
        LONG_LINE,
        reasons.Streak(CARDS, goes_out=False),
        reasons.Streak(CARDS, goes_out=True),
        reasons.LacksSuit(2, Suit.HEARTS, True),
        reasons.LacksSuit(2, Suit.HEARTS, True, CARDS[1]),
        reasons.ScarceSuit(Suit.HEARTS, 0),
    ]
    game = crowded_match("classic")
    say, table = RenderContext(language), table_view(game)
    worded = {reason_words(say, table, game.match.view(0), reason) for reason in every}
    assert len(worded) == len(every)
    assert not any(NAME in words for words in worded)


async def test_a_solved_ending_shows_the_other_hand_both_results_and_the_line():
    view = ending("3D 6D QD QH KH | QC KC KD", "6H").view(0)
    found = await reviewing.review([Decision(view, MOVES["QH"], (MOVES["6D"],))], "seed", run_here)
    table = replace(table_view(crowded_match("classic")), seats=(Seat("Alice", 1), Seat("Bob", 2)))
    screen = screens.review_screen(RenderContext(), table, found, Coverage(False, False))
    (panel,) = screen.panels
    assert panel.title == "Round 1: 10 points"
    assert re.sub("[\u202f\ufe0e]", "", panel.text).splitlines() == [
        "Bob had to be holding: Q♣\u2002K♣\u2002K♦",
        "",
        "❌ Played: **Q♥**",
        "With best play, nobody gains on the round.",
        "✅ Better: **6♦**",
        "With best play, you win the round by 10 points. Bob must play K♦. You play 3♦. "
        "Bob must pass. You play Q♦. … You go out with K♥.",
    ]
