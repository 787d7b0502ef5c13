"""The largest tournament, with the worst names, in every language."""

import re
from dataclasses import replace

import pytest

from bot.commands.threads.own_threads import NAME_LIMIT
from bot.delivery.payload import to_send
from bot.features.tournaments import notice_screens, private_screens, public_screens, stages
from bot.features.tournaments.dealing import name_of_thread
from bot.features.tournaments.model import Notice, Outcome, Score
from bot.features.tournaments.notifier import AT_ONCE
from bot.features.tournaments.placings import PER_PAGE, Page, Placing
from bot.locales import languages
from bot.render.context import RenderContext
from tests.features.tournaments.sample import NOW, begun, signed_up
from tests.loopback.forms import check_message

SNOWFLAKE = 2**63 - 1


def screens_of(say, tournament):
    """Every screen of a tournament, from its sign-up to a podium that everyone shares."""
    tournament.id, tournament.organiser_id = 999_999_999, SNOWFLAKE
    yield public_screens.main_message(say, tournament, NOW)
    stages.draw(tournament, NOW)
    for table in tournament.tables:
        table.thread_id, table.game_id = SNOWFLAKE, 1
    for entrant in tournament.entrants:
        entrant.withdrawn = True
        entrant.moderated = entrant.user_id > 20
    tournament.blocked_since = NOW
    yield private_screens.standings(say, tournament, 200, NOW)
    for table in tournament.tables:
        yield public_screens.main_message(say, tournament, NOW)
        table.scores = [Score(240, 99_999)] * len(table.entrants)
    stages.end(tournament, Outcome.CUT_SHORT, NOW)
    yield public_screens.main_message(say, tournament, NOW)
    yield public_screens.ending(say, tournament)
    yield private_screens.how_it_works(say, tournament)
    for entrant in tournament.entrants[:AT_ONCE]:
        entrant.player = replace(entrant.player, id=SNOWFLAKE - entrant.user_id)
    user_ids = [entrant.user_id for entrant in tournament.entrants[:AT_ONCE]]
    subject = notice_screens.Subject(tournament, SNOWFLAKE, tournament)
    for notice in Notice:
        yield notice_screens.by_dm(say, subject, notice, user_ids[0])
        yield notice_screens.by_mention(say, subject, notice, user_ids)
    placing = Placing(0, tournament.terms.name, NOW, 200, 240)
    yield private_screens.placings(
        say, Page([placing._replace(tournament_id=n) for n in range(PER_PAGE)], 1, 3), SNOWFLAKE
    )


def words_of(screen):
    return "\n".join([screen.text, *(f"{panel.title}\n{panel.text}" for panel in screen.panels)])


@pytest.mark.parametrize("language", languages())
def test_two_hundred_people_with_the_longest_names_fit_discords_limits(language):
    tournament = signed_up(["@" * 31 + "ש"] * 200, "@" * 50, starts_at=NOW, weekly=True)
    for screen in screens_of(RenderContext(language), tournament):
        sent = to_send(screen)
        embeds = [embed.to_dict() for embed in sent["embeds"]]
        check_message(sent["content"] or "", embeds, sent["view"].to_components(), {}, {})


def test_a_threads_name_keeps_all_that_makes_it_unique():
    tournament = begun(200, title="x" * 50)
    tournament.id = 999_999_999
    names = {name_of_thread(tournament, table) for table in tournament.tables}
    assert len(names) == 50
    assert all(name.endswith("#999999999") and len(name) <= NAME_LIMIT for name in names)


@pytest.mark.parametrize("name", ["@everyone", "<@123>", "[a](https://b.c)", "||x||", "`x`\n# y"])
def test_names_stay_text(name):
    for screen in screens_of(RenderContext(), signed_up([name, "Bob", "Carol"], name)):
        assert name not in words_of(screen)


def test_the_standings_open_at_the_readers_own_page_and_every_page_can_be_reached():
    say, tournament = RenderContext(), begun(200)
    assert "Player 150 · **0** (0) ◀" in words_of(
        private_screens.standings(say, tournament, 151, NOW)
    )
    pages = [words_of(private_screens.standings(say, tournament, 0, NOW, n)) for n in range(14)]
    assert re.findall(r"Player (\d+)", "".join(pages)) == [str(n) for n in range(200)]


def test_two_people_of_one_name_are_told_apart():
    screen = public_screens.main_message(RenderContext(), signed_up(["Sam", "Sam", "Bob"]), NOW)
    assert "Sam (user1) · Sam (user2) · Bob" in words_of(screen)


def test_nobody_is_ranked_until_someone_has_scored():
    say, tournament = RenderContext(), begun(8)
    assert "`1`" not in words_of(public_screens.main_message(say, tournament, NOW))
    tournament.tables[0].scores = [Score(24, 30), *[Score(8, 0)] * 3]
    ranks = re.findall(r"`(\d)`", words_of(public_screens.main_message(say, tournament, NOW)))
    assert "".join(ranks) == "12225555"
