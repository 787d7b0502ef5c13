"""The buttons under a hand: one for each move, in rows that a phone doesn't wrap."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from bot.render.cards import (
    EFFECT_NAMES,
    EFFECT_SIGNS,
    JOKER_ICON,
    icon,
    move_text,
    rank_text,
    sign,
    suit_name,
)
from bot.render.context import RenderContext
from bot.render.screen import (
    MOST_ROWS,
    Button,
    Menu,
    Option,
    Row,
    Style,
    action_id,
    in_rows,
    move_id,
)
from bot.render.widths import in_lines
from engine.cards import JOKER, Card
from engine.effects import Effect
from engine.moves import CALL, DRAW, MOVES, PASS, DeclareSuit, Move, PlayCard
from engine.views import SeatView

MENU_OPTIONS = 25

Look = tuple[str, str | None]
"""A button's label and its emoji."""


def move_rows(
    say: RenderContext, game_id: int, view: SeatView, extras: Sequence[Button]
) -> list[Row]:
    """The cards that fit, the suits that a wild card can call, and then drawing and `extras`."""
    choices = view.choices

    def button(move: Move, style: Style, label: str, emoji: str | None = None) -> Button:
        return Button(label, move_id(game_id, view.public.step, move), style, emoji)

    plays = [move for move in choices if isinstance(move, PlayCard) and not move.suit]
    for look in (_in_words, _with_icon, _in_signs):
        cards = [button(move, Style.BLUE, *look(say, view, move.card)) for move in plays]
        if len(in_lines(cards)) <= 1:
            break
    suits = [button(move, Style.GREEN, *look) for move, look in _suit_calls(say, view, choices)]
    style = Style.GREY if cards or suits else Style.BLUE
    others = list(extras)
    if DRAW in choices:
        others.insert(0, button(DRAW, style, draw_label(say, view.public.chain)))
    if CALL in view.legal_moves:
        others.insert(0, button(CALL, Style.RED, move_text(say, CALL, view.public.rules)))
    if PASS in choices:
        # Pass goes beside the card that it would give up, if there is one and it has room.
        passing, plays_row = button(PASS, style, pass_label(say, view)), suits or cards
        if len(in_lines([*plays_row, passing])) == len(in_lines(plays_row)):
            plays_row.append(passing)
        else:
            others.insert(0, passing)
    rows = [*in_lines(cards), *in_lines(suits), *in_lines(others)]
    if len(rows) >= MOST_ROWS:
        # The last cards may have room beside them for the other buttons.
        rows = min(rows, [*in_lines(suits), *in_lines(cards + others)], key=len)
    if len(fitted := folded(rows, MOST_ROWS)) <= MOST_ROWS:
        return fitted
    # The moves come first among the other buttons, so none is lost if the last row is.
    return folded([*in_lines(cards), *in_lines(suits), *in_rows(others)], MOST_ROWS)[:MOST_ROWS]


def draw_label(say: RenderContext, chain: int) -> str:
    """What the button for drawing says. Facing a chain, it must not read like a Draw Two."""
    return say.plural("Take {count} card", "Take {count} cards", chain) if chain else say("Draw")


def pass_label(say: RenderContext, view: SeatView) -> str:
    """What the button for passing says."""
    return say("Done") if view.in_run else say("Pass")


def folded(rows: Sequence[Row], most: int) -> list[Row]:
    """Rows cut to at most so many, if that can be done by turning rows of cards into menus."""
    menus: list[Row] = list(takewhile(lambda row: isinstance(row, Menu), rows))
    rest = [row for row in rows if not isinstance(row, Menu)]
    if len(menus) + len(rest) != len(rows):
        return list(rows)
    while len(menus) + len(rest) > most:
        cards: list[Button] = []
        taken = 0
        for row in rest[: len(menus) + len(rest) - most + 1]:
            if len(cards) + len(row) > MENU_OPTIONS or not all(map(_card_move, row)):
                break
            cards += row
            taken += 1
        if taken < 2:
            break
        menus.append(_menu(cards, len(menus)))
        del rest[:taken]
    return [*menus, *rest]


def _card_move(button: Button) -> PlayCard | None:
    move = MOVES.get(button.target.rpartition(":")[2])
    return move if isinstance(move, PlayCard) else None


def _menu(buttons: Sequence[Button], number: int) -> Menu:
    """Card buttons as one menu. With so many, their labels need no icons."""
    game, step = buttons[0].target.split(":")[2:4]
    options = [Option(button.label, str(_card_move(button))) for button in buttons]
    span = f"{options[0].label} … {options[-1].label}"
    return Menu(action_id("pick", game, step, number), options, span)


def _suit_calls(
    say: RenderContext, view: SeatView, choices: Sequence[Move]
) -> Iterator[tuple[Move, Look]]:
    """A wild card's buttons put an arrow before the suit, or they would read as four cards."""
    for move in choices:
        if isinstance(move, DeclareSuit):
            yield move, (suit_name(say, move.suit), icon(say, move.suit))
        elif isinstance(move, PlayCard) and move.suit:
            rank = JOKER_ICON if move.card == JOKER else move.card.rank.letter
            yield move, (f"{rank}→{sign(move.suit)}", None)


def _in_words(say: RenderContext, view: SeatView, card: Card) -> Look:
    """`Q (Skip)` beside the suit's icon, for when there is room."""
    effect, rules = view.seat_rules.effect(card), view.public.rules
    rank, emoji = rank_text(say, card.rank, rules), _emoji(say, card)
    if effect is Effect.PLAIN:
        return rank, emoji
    name = EFFECT_SIGNS[effect] if effect.draws else say(EFFECT_NAMES[effect])
    return name if effect is rules.printed.get(card.rank) else f"{rank} ({name})", emoji


def _with_icon(say: RenderContext, view: SeatView, card: Card) -> Look:
    """`Q ⊘` beside the suit's icon."""
    rank, effect = _corner(view, card)
    if card == JOKER:
        return effect or rank_text(say, card.rank, view.public.rules), JOKER_ICON
    return f"{rank} {effect}".strip(), _emoji(say, card)


def _in_signs(say: RenderContext, view: SeatView, card: Card) -> Look:
    """`Q♥⊘`, the narrowest."""
    rank, effect = _corner(view, card)
    return JOKER_ICON + effect if card == JOKER else f"{rank}{sign(card.suit)}{effect}", None


def _corner(view: SeatView, card: Card) -> tuple[str, str]:
    """What the picture shows in a card's corner: its rank, and the sign of any effect."""
    effect = view.seat_rules.effect(card)
    if effect is view.public.rules.printed.get(card.rank):
        return EFFECT_SIGNS[effect], ""
    return card.rank.letter, EFFECT_SIGNS.get(effect, "")


def _emoji(say: RenderContext, card: Card) -> str:
    return JOKER_ICON if card == JOKER else icon(say, card.suit)
