"""A player's private view: what happened, the position, and a button for every move."""

from bot.games.status import Status
from bot.games.views import TableView
from bot.render import position, story, summaries
from bot.render.additions import Spot
from bot.render.cards import MOST_ICONS, hand_text
from bot.render.context import RenderContext
from bot.render.move_buttons import move_rows
from bot.render.names import channel_link, place_text, plain, seat_name, when
from bot.render.screen import (
    PANEL_CHARACTERS,
    Button,
    Colour,
    Panel,
    Screen,
    Style,
    action_id,
    facts,
    in_rows,
    lines,
)
from bot.render.solo import go_on_button
from engine.moves import DRAW, PASS
from engine.views import SeatView

RECEIPT_STEPS = 3
LINE_CARDS = 6


def hand_screen(
    say: RenderContext,
    table: TableView,
    view: SeatView,
    *,
    after_move: bool = False,
    offer_forced: bool = False,
    by_dm: bool = True,
) -> Screen:
    """All that a player needs to decide. With `after_move`, the story starts with their move."""
    mine = on_turn(table, view)
    state = lines(
        *(f"-# {line}" for line in _players(say, table, view, mine)),
        position.halted(say, table),
        position.open_votes(say, table),
        position.lacking(say, table.missing_permissions),
        None if say.pictures else _in_words(say, view),
        position.top_card_line(say, view.public) if say.pictures and not mine else None,
        "🔥 " + position.chain_answers(say, view.public) if mine and view.public.chain else None,
    )
    news = _news(say, table, view.seat, after_move)
    while news and len(lines(*news, state)) > PANEL_CHARACTERS:
        del news[0]
    picture = position.picture(say, view, on_turn=mine) if say.pictures else None
    extras = position.table_buttons(say, table, view.seat)
    if mine:
        extras += say.added_buttons(Spot.TURN_BUTTONS, table)
    elif table.place.is_private:
        extras.append(go_on_button(say, table))
    if offer_forced and table.kind.traits.auto_plays and mine and len(view.choices) == 1:
        label = say("Auto-play forced turns")
        extras.insert(0, Button(label, action_id("forced", table.id), emoji="⏩"))
    if by_dm and not table.place.is_private:
        extras.append(table_link(say, table))
    return Screen(
        lines(
            _headline(say, table, view, mine, by_dm), say.added(Spot.HAND_WARNING, table, view.seat)
        ),
        [Panel(None, lines(*news, state), Colour.TURN if mine else Colour.QUIET, picture)],
        move_rows(say, table.id, view, extras) if mine else in_rows(extras),
    )


def receipt(say: RenderContext, table: TableView, view: SeatView) -> Screen:
    """What a turn's DM shrinks to once it is played, so that the newest one stands out."""
    steps = story.since_own_move(table, view.seat, including=True)
    held = say("Your hand: {cards}", cards=hand_text(say, view.hand, table.rules))
    return Screen(lines(*story.tell(say, table, steps, RECEIPT_STEPS), f"-# {held}"))


def on_turn(table: TableView, view: SeatView) -> bool:
    """Whether the game is waiting for this seat's player."""
    playing = table.status is Status.PLAYING and table.seats[view.seat].present
    return playing and bool(view.legal_moves)


def table_link(say: RenderContext, table: TableView) -> Button:
    """A button that opens the game's channel."""
    address = channel_link(table.place.guild_id, table.place.channel_id)
    return Button(say("Table"), address, Style.LINK)


def _headline(say: RenderContext, table: TableView, view: SeatView, mine: bool, by_dm: bool) -> str:
    """The message's own text, which is all that a phone's notification shows."""
    place = None
    if not table.place.is_private:
        place = place_text(say, table.place) if by_dm else "#" + plain(table.place.channel_name)
    if mine:
        opening = say("Your turn in {place}.", place=place) if place else say("Your turn.")
        return lines(opening, _task(say, view))
    opening = say("Your hand in {place}.", place=place) if place else say("Your hand.")
    return f"{opening} {_wait(say, table, view)}"


def _task(say: RenderContext, view: SeatView) -> str | None:
    """What to do, when it isn't simply to play a card."""
    if view.public.suit_owed:
        return say("Call a suit for your eight.")
    if (chain := view.public.chain) and view.playable:
        return say("You face a draw chain of {count}.", count=chain)
    if chain:
        return say("Nothing answers the draw chain of {count}.", count=chain)
    if view.legal_moves == (DRAW,):
        return say("Nothing fits, so draw.")
    if view.legal_moves == (PASS,):
        if view.public.drew_one:
            return say("The card you drew doesn't fit, so pass.")
        return say("Nothing fits and the stock is empty, so pass.")
    return say("Play the card you drew, or pass.") if view.public.drew_one else None


def _wait(say: RenderContext, table: TableView, view: SeatView) -> str:
    if table.seats[view.seat].away:
        return say("The computer is holding your seat until you're back.")
    if table.seats[view.seat].holiday:
        return say("You're away, and the game waits until you're back.")
    if table.status is Status.PAUSED:
        return say("The game is paused.")
    return say("{name} to play.", name=seat_name(say, table.seats[view.public.turn]))


def _news(say: RenderContext, table: TableView, seat: int, after_move: bool) -> list[str]:
    """What has happened since the player's last move, back into earlier rounds if need be."""
    steps = story.since_own_move(table, seat, including=after_move)
    told = story.tell(say, table, steps)
    if table.public is None or not table.recap or story.has_moved(table, seat):
        return told
    *older, last = table.recaps
    ended = [
        *story.tell_ending(say, table, last, seat),
        "🏁 " + summaries.round_headline(say, table, last),
    ]
    if table.place.is_private:
        # No summary is sent, so this is the only place where the round's points are explained.
        ended.append(summaries.hands_left(say, table, last))
    while older and seat in last.idle:
        last = older.pop()
        moves = story.moves_made_for(last, seat)
        played = [story.played_for_you(say, table, moves)] if moves else []
        ended = [*played, "🏁 " + summaries.round_headline(say, table, last), *ended]
    return [*ended, f"**{position.round_name(say, table.public)}**", *told]


def _players(say: RenderContext, table: TableView, view: SeatView, mine: bool) -> list[str]:
    """The others in the order that they play, then the reader's own total and deadline."""
    public, dealt = view.public, len(view.public.hand_sizes)
    order = [(view.seat + public.direction * step) % dealt for step in range(1, dealt)]
    others = [
        position.player(say, table, public, n) for n in (*order, *range(dealt, len(table.seats)))
    ]
    total = say("You: {total} pts", total=public.totals[view.seat])
    goal = position.round_name(say, public) if public.rules.rounds else position.goal(say, table)
    deadline = f"⏳\u00a0{when(table.deadline)}" if mine and table.deadline else None
    return [*others, facts(total, goal, deadline, say.added(Spot.TITLE, table))]


def _in_words(say: RenderContext, view: SeatView) -> str:
    """What the picture would show."""
    rules = view.public.rules
    drawn = hand_text(say, sorted(view.drawn), rules, LINE_CARDS)
    # Short lines, since Discord may otherwise wrap between a rank and its icon.
    rows = [view.hand[at : at + LINE_CARDS] for at in range(0, len(view.hand), LINE_CARDS)]
    most_icons = LINE_CARDS if len(view.hand) <= MOST_ICONS else 0
    return lines(
        position.top_card(say, view.public),
        "**" + say("Your hand") + "**",
        *(hand_text(say, row, rules, most_icons) for row in rows),
        say("Just drawn: {cards}", cards=drawn) if drawn else None,
    )
