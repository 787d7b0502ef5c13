"""Naming the cause of a move that a round has already found to be illegal."""

from typing import TYPE_CHECKING

from engine import refusals
from engine.cards import Card
from engine.moves import Call, DeclareSuit, Draw, Move, PlayCard

if TYPE_CHECKING:
    from engine.round import Round


def why_not(table: "Round", move: Move) -> refusals.Refusal:
    """The refusal for a move that is not among the round's legal moves."""
    if table.over:
        return refusals.MatchOver()
    if table.suit_owed:
        return refusals.SuitOwed()
    match move:
        case DeclareSuit():
            return refusals.NoSuitOwed()
        case Call() if not table.rules.must_call:
            return refusals.NoCallRule()
        case Call():
            return refusals.AlreadyCalled() if table.last_card_called else refusals.CallTooEarly()
        case PlayCard(card):
            return _why_not_card(table, card)
        case _ if table.in_run:
            return refusals.RunPending(table.discards[-1].rank)
        case _ if table.chain:
            return refusals.ChainPending(table.chain)
        case Draw() if table.drew_one:
            return refusals.AlreadyDrew()
        case _ if table.playable():
            return refusals.MustPlay()
        case Draw():
            return refusals.NothingToDraw()
        case _:
            return refusals.MustDraw()


def _why_not_card(table: "Round", card: Card) -> refusals.Refusal:
    top = table.discards[-1]
    if card not in table.hands[table.turn]:
        return refusals.CardNotHeld(card)
    if card in table.playable():
        return refusals.OnlyWildsDeclare(card)
    if table.in_run:
        return refusals.RunPending(top.rank)
    if card in table.fitting():
        return refusals.MustFinishPlain(card) if table.is_stranded() else refusals.OnlyDrawnCard()
    if table.chain:
        return refusals.ChainPending(table.chain)
    if card in table.seat_rules[table.turn].wilds:
        return refusals.WildOnWild(card)
    return refusals.CardDoesNotFit(card, top, table.suit)
