"""A player's private view: what happened, the position, and a button for every move."""

from bot.games.status import Status, Vote
from bot.games.views import TableView
from bot.render import position, proposals, scores, story
from bot.render.additions import Spot
from bot.render.cards import EFFECT_NAMES, hand_text, with_icons
from bot.render.catching_up import catch_up
from bot.render.context import RenderContext
from bot.render.move_buttons import move_rows
from bot.render.names import channel_link, place_text, plain, seat_name, when
from bot.render.offers import running_score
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
from bot.render.second_tap import GuardedScreen
from bot.render.solo import go_on_button
from bot.render.turn_advice import green_buttons, what_to_do
from engine.auto_play import AutoPlay, auto_move
from engine.cards import Card
from engine.effects import Effect
from engine.views import SeatView

RECEIPT_STEPS = 3
LINE_CARDS = 5
MOST_ICONS = 25
SCREEN_LINES = 23
"""A phone's screen, in lines of text. A picture and a row of buttons are measured in those too."""
PICTURE_LINES = 7
BUTTON_LINES = 2
ROOMY_ROWS = 3
"""An offer of auto-play takes a row, so it waits for a turn with fewer rows and no chain."""


def hand_screen(
    say: RenderContext,
    table: TableView,
    view: SeatView,
    *,
    after_move: bool = False,
    offer_forced: bool = False,
    offer_obvious: bool = False,
    by_dm: bool = True,
) -> Screen:
    """All that a player needs to decide. With `after_move`, the story starts with their move."""
    mine = on_turn(table, view)
    can_answer = mine and view.public.chain and view.playable
    state = lines(
        *(f"-# {line}" for line in _players(say, table, view, mine)),
        _at_the_table(say, table) if mine and _company(table) else None,
        position.halted(say, table),
        *(position.holiday(say, seat) for seat in table.seats),
        position.open_votes(say, table),
        position.lacking(say, table.missing_permissions),
        None if say.pictures else _in_words(say, view),
        position.top_card_line(say, view.public) if say.pictures and not mine else None,
        "🔥 " + position.chain_answers(say, view) if can_answer else None,
    )
    extras = _extra_buttons(say, table, view, by_dm=by_dm)
    rows = move_rows(say, table.id, view, extras) if mine else in_rows(extras)
    if mine and len(rows) < ROOMY_ROWS and not can_answer:
        extras += _auto_play_offer(say, table, view, forced=offer_forced, obvious=offer_obvious)
        rows = move_rows(say, table.id, view, extras)
    warning = say.added(Spot.HAND_WARNING, table, view.seat)
    text = lines(_headline(say, table, view, mine, by_dm), warning)
    room = SCREEN_LINES - len(lines(text, state).splitlines())
    # The answer to a move may gain a row, to guard against a second tap.
    room -= PICTURE_LINES * say.pictures + BUTTON_LINES * (len(rows) + after_move)
    news = catch_up(say, table, view.seat, after_move, room)
    while news and len(lines(*news, state)) > PANEL_CHARACTERS:
        del news[0]
    tip = green_buttons(say, view) if mine and len(lines(*news).splitlines()) < room else None
    panel = Panel(
        None,
        lines(*news, state, tip and f"-# {with_icons(say, tip)}"),
        Colour.TURN if mine else Colour.QUIET,
        position.picture(say, view, on_turn=mine) if say.pictures else None,
    )
    return GuardedScreen(text, [panel], rows, after_move=after_move)


def receipt(say: RenderContext, table: TableView, view: SeatView) -> Screen:
    """What a turn's DM shrinks to once it is played, so that the newest one stands out."""
    steps = story.since_own_move(table, view.seat, including=True)
    held = say("Your hand: {cards}", cards=hand_text(say, view.hand, table.rules))
    told = story.tell(say, table, steps, RECEIPT_STEPS, reader=view.seat)
    return Screen(lines(*told, f"-# {with_icons(say, held)}"))


def on_turn(table: TableView, view: SeatView) -> bool:
    """Whether the game is waiting for this seat's player."""
    playing = table.status is Status.PLAYING and table.seats[view.seat].present
    return playing and bool(view.legal_moves)


def table_link(say: RenderContext, table: TableView) -> Button:
    """A button that opens the game's channel."""
    address = channel_link(table.place.guild_id, table.place.channel_id)
    return Button(say("Table"), address, Style.LINK)


def _extra_buttons(
    say: RenderContext, table: TableView, view: SeatView, *, by_dm: bool
) -> list[Button]:
    """The buttons that make no move."""
    extras = position.table_buttons(say, table, view.seat)
    if on_turn(table, view):
        extras += say.added_buttons(Spot.TURN_BUTTONS, table)
        extras += [proposals.propose_button(say, table, Vote.LIVE)] if _company(table) else []
    else:
        extras += [go_on_button(say, table)] if table.place.is_private else []
        extras += proposals.menu_buttons(say, table)
    if by_dm and not table.place.is_private:
        extras.append(table_link(say, table))
    return extras


def _headline(say: RenderContext, table: TableView, view: SeatView, mine: bool, by_dm: bool) -> str:
    """The message's own text, which is all that a phone's notification shows."""
    place = None
    if not table.place.is_private:
        place = place_text(say, table.place) if by_dm else "#" + plain(table.place.channel_name)
    if mine:
        opening = say("Your turn in {place}.", place=place) if place else say("Your turn.")
        return lines(opening, what_to_do(say, view))
    opening = say("Your hand in {place}.", place=place) if place else say("Your hand.")
    return f"{opening} {_wait(say, table, view)}"


def _wait(say: RenderContext, table: TableView, view: SeatView) -> str:
    if table.seats[view.seat].away:
        return say("The computer is holding your seat until you're back.")
    if table.seats[view.seat].holiday:
        return say("You're away, and the game waits until you're back.")
    if table.status is Status.PAUSED:
        return say("The game is paused.")
    seat = table.seats[view.public.turn]
    return position.whose_turn(say, seat) or say("{name} to play.", name=seat_name(say, seat))


def _players(say: RenderContext, table: TableView, view: SeatView, mine: bool) -> list[str]:
    """The others in the order that they play, then the reader's own total and deadline."""
    public, dealt = view.public, len(view.public.hand_sizes)
    order = [(view.seat + public.direction * step) % dealt for step in range(1, dealt)]
    others = [
        position.player(say, table, public, n) for n in (*order, *range(dealt, len(table.seats)))
    ]
    total, goal = scores.own_total(say, public, view.seat), scores.goal(say, table)
    if public.rules.rounds:
        goal = facts(position.round_name(say, public), scores.who_wins(say, public.rules))
    deadline = f"⏳\u00a0{when(table.deadline)}" if mine and table.deadline else None
    return [
        *others,
        facts(total, goal, deadline, say.added(Spot.TITLE, table), running_score(say, table)),
    ]


def _in_words(say: RenderContext, view: SeatView) -> str:
    """What the picture would show."""
    rules = view.public.rules
    drawn = hand_text(say, sorted(view.drawn), rules)
    rows = [view.hand[at : at + LINE_CARDS] for at in range(0, len(view.hand), LINE_CARDS)]
    # Each icon takes over 30 of the message's characters.
    look = with_icons if len(view.hand) <= MOST_ICONS else lambda say, line: line
    acting: dict[Effect, list[Card]] = {}
    for card in dict.fromkeys(view.hand):
        if (effect := view.seat_rules.effects.get(card)) and effect is not rules.printed.get(
            card.rank
        ):
            acting.setdefault(effect, []).append(card)
    return lines(
        position.top_card(say, view.public),
        "**" + say("Your hand") + "**",
        *(look(say, hand_text(say, row, rules)) for row in rows),
        *(f"-# {say(EFFECT_NAMES[e])}: {hand_text(say, c, rules)}" for e, c in acting.items()),
        with_icons(say, say("Just drawn: {cards}", cards=drawn)) if drawn else None,
    )


def _auto_play_offer(
    say: RenderContext, table: TableView, view: SeatView, *, forced: bool, obvious: bool
) -> list[Button]:
    """The button that has turns like this one played from now on, unless they already are."""
    if not table.kind.traits.auto_plays:
        return []
    if len(view.choices) == 1:
        button = Button(say("Auto-play forced turns"), action_id("forced", table.id), emoji="⏩")
        return [button] if forced else []
    helps = not table.place.is_private and table.setup.auto_play is not AutoPlay.OBVIOUS
    if not (obvious and helps and auto_move(view, AutoPlay.OBVIOUS)):
        return []
    return [Button(say("Auto-play one-suit turns"), action_id("obvious", table.id), emoji="⏩")]


def _company(table: TableView) -> bool:
    """Whether others were at a slow table when this turn came, so that it could go live."""
    return bool(table.onlookers) and Vote.LIVE in table.may_propose


def _at_the_table(say: RenderContext, table: TableView) -> str:
    names = say.all_of([seat_name(say, table.seats[seat]) for seat in table.onlookers])
    seen = say("At the table: {names}", names=names)
    return "-# 👀 " + position.timed(seen, table.onlookers_at)
