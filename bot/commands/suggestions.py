"""Autocomplete for `card`: the caller's legal moves, narrowed by what they have typed."""

from discord.app_commands import Choice

from bot.commands import move_parser
from bot.commands.interaction import game_lookup
from bot.commands.interaction.boundary import suggesting
from bot.commands.interaction.context import InteractionContext
from bot.games import moves
from bot.render.cards import AS_TEXT, card_name, card_with_effect, move_text, suit_name
from bot.render.context import RenderContext
from bot.render.move_buttons import pass_label
from engine.moves import CALL, PASS, DeclareSuit, Move, PlayCard
from engine.views import SeatView

MOST_GAMES = 5


@suggesting
async def suggest_cards(context: InteractionContext, typed: str) -> list[Choice[str]]:
    """Suggestions from the game here, or else from the most urgent of those waiting."""
    ids = [game.id for game in await game_lookup.games_to_move_in(context)][:MOST_GAMES]
    labels: dict[str, str] = {}
    for game_id in ids or [await game_lookup.require_game_here(context)]:
        view = moves.hand_of(await context.games.get(game_id), context.user_id)
        labels |= _matching(context.say, view, typed)
    return [Choice(name=label, value=value) for value, label in labels.items()]


def _matching(say: RenderContext, view: SeatView, typed: str) -> dict[str, str]:
    rules = view.public.rules
    meant = move_parser.readings(typed, say.language, rules, view.hand, view.seat_rules)
    begun = move_parser.words(typed[: move_parser.LONGEST_TEXT])
    labels = {}
    call = [CALL] if CALL in view.legal_moves else []
    for move in dict.fromkeys((*call, *map(PlayCard, view.playable), *view.choices)):
        if isinstance(move, DeclareSuit):
            continue
        text = pass_label(say, view) if move == PASS else move_text(say, move, rules)
        label = move_parser.LABEL_SEPARATOR.join(
            filter(None, (text, _description(say, view, move)))
        )
        known = move_parser.words(label)
        bare = PlayCard(move.card) if isinstance(move, PlayCard) else move
        if {move, bare} & meant or all(any(w.startswith(b) for w in known) for b in begun):
            labels[text.replace(AS_TEXT, "")] = label
    return labels


def _description(say: RenderContext, view: SeatView, move: Move) -> str | None:
    if not isinstance(move, PlayCard):
        return None
    card = card_name(say, move.card, view.public.rules)
    if move.suit:
        return say("{card}, with {suit} called", card=card, suit=suit_name(say, move.suit))
    return card_with_effect(say, move.card, view.seat_rules.effect(move.card), view.public.rules)
