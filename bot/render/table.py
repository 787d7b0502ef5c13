"""The one public message of a game: its lobby, its table, or how it ended."""

from collections.abc import Sequence

from bot.games.status import Status
from bot.games.views import TableView
from bot.render import ending, position, proposals, scores, story
from bot.render.context import RenderContext
from bot.render.lobby import lobby
from bot.render.names import mention, person_name, seat_name
from bot.render.offers import offer_table
from bot.render.pictures import ROBOT, SERIES_MARKS, Sitter, initial, table_picture
from bot.render.rules import rule_set_name
from bot.render.screen import (
    Attachment,
    Button,
    Colour,
    Panel,
    Screen,
    action_id,
    facts,
    in_rows,
    lines,
    paragraphs,
)
from bot.render.solo import went_private
from engine.effects import Effect
from engine.views import PublicView

RECENT_STEPS = 4


def table_screen(say: RenderContext, table: TableView, mentions: Sequence[int] = ()) -> Screen:
    """What the channel sees. `mentions` are the people for whom this message is a notice."""
    if table.place.is_private:
        return went_private(say, table)
    if table.status.over:
        return ending.closing(say, table, " ".join(map(mention, mentions)))
    public = table.public
    if public is None:
        offer = table.guests.offer
        return offer_table(say, table, offer) if offer else lobby(say, table)
    recent = story.tell(say, table, public.history, RECENT_STEPS)
    panel = Panel(
        title=position.round_name(say, public),
        text=paragraphs(
            (
                lines(*recent, *_last_cards(say, table, public)),
                None if say.pictures else position.top_card(say, public),
                _players(say, table, public),
                lines(
                    _clock(say, table),
                    *(position.holiday(say, seat) for seat in table.seats),
                    position.open_votes(say, table),
                    _request(say, table),
                ),
            )
        ),
        colour=Colour.FELT if table.status is Status.PLAYING else Colour.QUIET,
        picture=_picture(say, table, public) if say.pictures else None,
        footer=facts(rule_set_name(say, table.setup), scores.goal(say, table)),
    )
    buttons = [
        position.hand_button(say, table),
        *position.table_buttons(say, table),
        Button(say("Rules"), action_id("rules", table.id)),
        *proposals.menu_buttons(say, table),
    ]
    text = lines(
        *_headlines(say, table, public, mentions), position.lacking(say, table.missing_permissions)
    )
    answers = [position.answer_buttons(say, table, g.id) for g in table.guests.requests[:1]]
    return Screen(text, [panel], [*in_rows(buttons), *answers])


def _headlines(
    say: RenderContext, table: TableView, public: PublicView, mentions: Sequence[int]
) -> list[str]:
    headlines = [
        say(
            "{name}, the computer is holding your seat. Tap **I'm back** to play on.",
            name=mention(seat.user_id),
        )
        for seat in table.seats
        if seat.away and seat.user_id and seat.user_id in mentions
    ]
    seat = table.seats[public.turn]
    if table.deadline and seat.user_id and seat.user_id in mentions:
        name = mention(seat.user_id)
        headlines.append(say("{name}, your turn. Tap **My hand** to play.", name=name))
    elif table.status is Status.PLAYING:
        playing = say("**{name}** to play.", name=seat_name(say, seat))
        headlines.append(position.whose_turn(say, seat) or playing)
    elif table.status is Status.PAUSED:
        headlines.append(say("The game is paused."))
    return headlines


def _clock(say: RenderContext, table: TableView) -> str | None:
    if table.status is not Status.PLAYING:
        return position.halted(say, table)
    if table.deadline is None:
        if table.public and table.seats[table.public.turn].present:
            return None
        return "🤖 " + say("The computer is playing…")
    return "⏳ " + position.timed(say("Turn ends"), table.deadline)


def _request(say: RenderContext, table: TableView) -> str | None:
    """The oldest request to join, which is the one that the table's buttons answer."""
    if not table.guests.requests:
        return None
    name = person_name(say, table.guests.requests[0].name)
    return "🙋 " + say("{name} asks to join. Any player can answer.", name=name)


def _last_cards(say: RenderContext, table: TableView, public: PublicView) -> list[str]:
    return [
        "❗ " + say("{name} has one card left!", name=seat_name(say, seat))
        for seat, held in zip(table.seats, public.hand_sizes, strict=False)
        if held == 1
    ]


def _players(say: RenderContext, table: TableView, public: PublicView) -> str:
    """Every seat, marked with its colour in the picture."""
    rows = [
        f"{SERIES_MARKS[seat]} {position.player(say, table, public, seat)}"
        for seat in range(len(table.seats))
    ]
    direction = _direction(say, public)
    return lines(*rows, direction and f"-# {direction}")


def _direction(say: RenderContext, public: PublicView) -> str | None:
    if Effect.REVERSE not in public.rules.effects.values():
        return None
    if public.direction > 0:
        return say("Order of play: down the list ↓")
    return say("Order of play: up the list ↑")


def _picture(say: RenderContext, table: TableView, public: PublicView) -> Attachment:
    sitters = [
        Sitter(initial(seat.name) if seat.present else ROBOT, cards)
        for seat, cards in zip(table.seats, public.hand_sizes, strict=False)
    ]
    piles, deck = position.piles(public), position.deck(say, public)
    picture = table_picture(piles, sitters, public.turn, public.direction, deck)
    return Attachment("table.png", picture, position.piles_alt_text(say, public))
