"""What one person sees when they ask: the whole standings, and lists of finished tournaments."""

from collections.abc import Mapping, Sequence

from bot.features.records.figures import MEDALS
from bot.features.tournaments import scoring, wording
from bot.features.tournaments.model import Tournament
from bot.features.tournaments.placings import Page, Placing
from bot.features.tournaments.queries import Stored
from bot.games.people import Person
from bot.render.context import RenderContext
from bot.render.names import label, plain, when
from bot.render.paging import page_buttons, page_count, page_text
from bot.render.screen import (
    Button,
    Menu,
    Option,
    Panel,
    Row,
    Screen,
    Style,
    action_id,
    facts,
    lines,
    paragraphs,
)

ROWS_PER_PAGE = 15


def links(open_ones: Sequence[Stored], user_id: int) -> list[Button]:
    """A link to each tournament's message: the reader's own first, then by how soon they begin."""

    def order(stored: Stored) -> tuple[bool, bool, float]:
        one = stored.tournament
        return one.find_entrant(user_id) is None, one.signing_up, one.sign_up_ends_at

    def link(tournament: Tournament, message_id: int) -> Button:
        address = wording.message_address(tournament, message_id)
        return Button(label(tournament.terms.name), address, Style.LINK, "🏆")

    ordered = sorted(open_ones, key=order)
    return [link(one.tournament, at) for one in ordered if (at := one.posted.message_id)]


def standings(
    say: RenderContext, tournament: Tournament, user_id: int, now: float, page: int | None = None
) -> Screen:
    """One page of the standings, by default the reader's own, with links to the tables in play."""
    rows, names = scoring.standings(tournament), wording.entrant_names(say, tournament)
    own, pages = tournament.find_entrant(user_id), page_count(len(rows), ROWS_PER_PAGE)
    if page is None:
        page = next((n for n, row in enumerate(rows) if row.index == own), 0) // ROWS_PER_PAGE
    page = min(page, pages - 1)
    listed = []
    for row in rows[page * ROWS_PER_PAGE :][:ROWS_PER_PAGE]:
        text = wording.row_text(say, row, names, medal=tournament.has_result)
        if (table := tournament.table_of(row.index)) and table.playing:
            address = wording.table_address(tournament, table)
            text = facts(text, f"[{wording.table_label(say, table)}]({address})")
        listed.append(f"{text} ◀" if row.index == own else text)
    buttons = own_buttons(say, tournament, user_id)
    buttons += page_buttons(
        say,
        lambda to, word: action_id("standings-page", tournament.id, to, word),
        page,
        more=page + 1 < pages,
    )
    progress = f"**{wording.progress(say, tournament)}**"
    panel = Panel(
        wording.title(tournament),
        paragraphs((lines(progress, wording.stage_wait(say, tournament, now)), lines(*listed))),
        footer=facts(wording.legend(say, tournament), page_text(say, page, pages)),
    )
    return Screen(panels=[panel], rows=[buttons] if buttons else [])


def own_buttons(say: RenderContext, tournament: Tournament, user_id: int) -> list[Button]:
    """The way to a person's table, or into a tournament that they can still enter."""
    own = tournament.find_entrant(user_id)
    if own is not None and (table := tournament.table_of(own)) and table.playing:
        return [Button(say("My table"), wording.table_address(tournament, table), Style.LINK)]
    is_in = own is not None and not tournament.entrants[own].withdrawn
    if is_in or tournament.bars(user_id) or not tournament.takes_entries:
        return []
    return [wording.enter_button(say("Enter") if own is None else say("Come back"), tournament.id)]


def entered(say: RenderContext, tournament: Tournament, person: Person, now: float) -> Screen:
    """The answer to someone who has just entered or come back."""
    starts_at, own = tournament.terms.starts_at, tournament.find_entrant(person.id) or 0
    if tournament.stage:
        text = lines(
            say(
                "You're in from stage {stage}. I'll send your hand when it is dealt.",
                stage=tournament.stage + 1,
            ),
            wording.stage_wait(say, tournament, now),
        )
    else:
        text = lines(
            say("You're in. I'll send your hand when the cards are dealt."),
            wording.start_time(say, starts_at) if starts_at else None,
        )
    away = (person.away_until or 0) > (now if tournament.stage else starts_at or now)
    return Screen(
        lines(
            text,
            say("You'll sit out any stage that is dealt during your holiday.") if away else None,
            say("You have used a moderator's powers in it, so you'll score nothing.")
            if tournament.entrants[own].moderated
            else None,
        )
    )


def how_it_works(say: RenderContext, tournament: Tournament) -> Screen:
    """The points, and what happens to those who don't come."""
    points = (
        say(
            "Table of {size}: {points}",
            size=size,
            points=" · ".join(map(str, scoring.place_points(range(size)))),
        )
        for size in (3, 4, 5)
    )
    text = paragraphs(
        (
            say(
                "In each stage you play one match, against people near you in the standings. "
                "Nobody is knocked out, and the most points after the last stage wins."
            ),
            lines(f"**{say('Points, from first place to last')}**", *points),
            lines(
                f"**{say('Not being there')}**",
                say(
                    "Miss a turn and make no move in a match, and you score nothing for it and are "
                    "withdrawn. A match that the computer mostly played for you scores nothing too."
                ),
                say("You can enter late, or come back, until the last stage is dealt."),
            ),
            "-# " + say("A moderator who removes someone or ends a table scores nothing."),
        )
    )
    footer = wording.legend(say, tournament)
    return Screen(panels=[Panel(wording.title(tournament), text, footer=footer)])


def placings(say: RenderContext, found: Page, whose: int) -> Screen:
    """A page of finished tournaments, with a menu that opens each one's standings."""
    shown, page, pages = found
    if not shown:
        return Screen(say("No finished tournaments yet."))
    text = lines(
        *(
            facts(f"**{plain(one.name)}**", _placing_text(say, one), when(one.ended_at, "d"))
            for one in shown
        )
    )
    options = [
        Option(label(one.name), str(one.tournament_id), _placing_text(say, one)) for one in shown
    ]
    rows: list[Row] = [Menu(action_id("standings"), options, say("Open a tournament's standings"))]
    if buttons := page_buttons(
        say, lambda to, word: action_id("tournaments", whose, to, word), page, more=page + 1 < pages
    ):
        rows.append(buttons)
    panel = Panel("🏆 " + say("Tournaments"), text, footer=page_text(say, page, pages))
    return Screen(panels=[panel], rows=rows)


def history_button(say: RenderContext, whose: int) -> Button:
    """The way from a list of matches to the same people's tournaments."""
    return Button(say("Tournaments"), action_id("tournaments", whose, 0, "open"), emoji="🏆")


def stats_section(say: RenderContext, places: Mapping[int | None, int]) -> str | None:
    """A person's tournaments as a section of their stats, given how often they took each place."""
    if not places:
        return None
    medals = [f"{medal} {places[place]}" for place, medal in MEDALS.items() if place in places]
    played = say.plural("{count} played", "{count} played", sum(places.values()))
    return lines(f"**{say('Tournaments')}**", facts(played, *medals))


def _placing_text(say: RenderContext, placing: Placing) -> str | None:
    return None if placing.place is None else wording.placing(say, placing.place, placing.points)
