"""The facts in a move's favour that a player could see for themselves."""

from collections.abc import Iterator

from engine.cards import JOKER, SUIT_CARDS, Card, Suit
from engine.coaching import reasons
from engine.effects import Effect
from engine.events import CardPlayed, CardsDrawn, Passed, SuitDeclared
from engine.moves import Call, DeclareSuit, Move, PlayCard
from engine.opponents.inference import HiddenHands, mask
from engine.opponents.lookahead import after, stand_in_round, streak
from engine.opponents.normal import follower
from engine.opponents.odds import Odds
from engine.rules import FORGOTTEN_CALL_CARDS
from engine.views import SeatView

FEW_CARDS = 3
"""A player with this many cards or fewer is close to going out."""
PROBABLY = 0.7
"""The least chance that a reason calls probable."""
CLEARLY_HARDER = 0.1
"""How much likelier than after some other play it must be that the follower is stuck."""


def reason_to_prefer(view: SeatView, better: Move, worse: Move) -> reasons.Reason | None:
    """The most telling kind of reason that one move has and the other lacks, if there is one."""
    shared = {type(reason) for reason in true_reasons(view, worse)}
    return next((r for r in true_reasons(view, better) if type(r) not in shared), None)


def true_reasons(view: SeatView, move: Move) -> Iterator[reasons.Reason]:
    """The facts that favour a move over its alternatives, the most telling first."""
    evidence = _Evidence(view)
    match move:
        case PlayCard(card, suit):
            yield from evidence.for_playing(card, suit)
        case DeclareSuit(suit):
            yield from evidence.for_suit(view.public.top, suit, set(Suit))
        case Call():
            yield reasons.AvoidsPenalty(FORGOTTEN_CALL_CARDS)
        case _:
            yield from evidence.for_holding_back()


class _Evidence:
    """Finds the reasons for moves in one position."""

    def __init__(self, view: SeatView) -> None:
        self.view, self.public, self.own = view, view.public, view.seat_rules
        self.hidden = HiddenHands(view)
        self.saved = self.own.wilds | self.own.jokers
        self.ordinary = [card for card in view.playable if card not in self.saved]
        self.held = [card.suit for card in view.hand if card not in self.saved]
        """The suit of each card in the hand that has to follow one."""
        self.values = {} if self.public.rules.countdown else self.own.values
        """What cards count, where that matters."""

    def for_holding_back(self) -> Iterator[reasons.Reason]:
        playable = self.view.playable
        if not playable:
            yield reasons.NothingToPlay()
        elif not self.ordinary:
            yield reasons.SavesWild(playable[0])
        elif all(map(self._attacks, self.ordinary)):
            yield reasons.SavesAttack(self.ordinary[0])
        else:
            yield from self._for_keeping_plain_card(None)

    def for_playing(self, card: Card, called: Suit | None) -> Iterator[reasons.Reason]:
        view, chain = self.view, self.public.chain
        if len(view.hand) == 1:
            yield reasons.GoesOut()
            return
        if chain:
            cancels = self.own.effect(card) is Effect.CANCEL
            yield reasons.CancelsChain(chain) if cancels else reasons.PassesChain(chain)
            return
        yield from self._for_streak(PlayCard(card, called))
        yield from self._for_keeping_plain_card(card)
        if card in self.saved:
            yield from self._for_effect(card)
            if called:
                yield from self.for_suit(card, called, set(Suit))
        elif len(view.playable) == 1:
            yield reasons.OnlyCard()
        else:
            if len(self.ordinary) > 1:
                yield from self._for_ordinary_card(card)
            if wild := next((other for other in view.playable if other in self.saved), None):
                yield reasons.SavesWild(wild)

    def for_suit(self, top: Card, suit: Suit, suits: set[Suit]) -> Iterator[reasons.Reason]:
        """Reasons to leave one suit in force, out of those that could be left."""
        seat = follower(self.view, top)
        if len(suits) > 1 and seat != self.view.seat and (lack := self._lack(seat, suit)):
            yield lack
        held = self.held.count
        kept = held(suit) - (top not in self.saved)
        if kept and _stands_out(held(suit), [held(other) for other in suits]):
            yield reasons.KeepsSuit(suit, kept)
        if seat != self.view.seat:
            rivals = [(top, s) for s in suits] if top in self.saved else []
            rivals += [(c, c.suit) for c in self.ordinary if follower(self.view, c) == seat]
            stuck = {play: self._stuck(seat, *play) for play in rivals}
            if stuck[top, suit] == max(stuck.values()) >= min(stuck.values()) + CLEARLY_HARDER:
                yield reasons.HardToFollow(seat, round(100 * stuck[top, suit]))
        unseen = [card.suit for card in self.hidden.cards if card != JOKER].count
        could_leave = suits if self.own.wilds.isdisjoint(self.view.playable) else set(Suit)
        if len(suits) > 1 and _stands_out(-unseen(suit), [-unseen(s) for s in could_leave]):
            yield reasons.ScarceSuit(suit, unseen(suit))

    def _for_ordinary_card(self, card: Card) -> Iterator[reasons.Reason]:
        yield from self._for_effect(card)
        yield from self.for_suit(card, card.suit, {other.suit for other in self.ordinary})
        if self._is_dearest(card, self.ordinary):
            yield reasons.DearestCard(self.values[card])
        if self.held.count(card.suit) > 1 and any(
            self.held.count(other.suit) == 1 for other in self.ordinary
        ):
            yield reasons.KeepsSuits(len(set(self.held)))

    def _for_streak(self, move: PlayCard) -> Iterator[reasons.Reason]:
        seat, first = self.view.seat, after(stand_in_round(self.view, self.hidden.cards), move)
        left = streak(first, seat, unanswered=False)
        if left.cards:
            yield reasons.Streak(left.cards, goes_out=not left.table.hands[seat])

    def _for_keeping_plain_card(self, played: Card | None) -> Iterator[reasons.Reason]:
        plain = [card for card in self.view.hand if card not in self.own.effects]
        only_one = self.public.rules.plain_finish and len(plain) == 1
        if only_one and plain[0] != played and plain[0] in self.view.playable:
            yield reasons.KeepsPlainCard(plain[0])

    def _for_effect(self, card: Card) -> Iterator[reasons.Reason]:
        """Reasons that come from what the card does, or from someone being close to going out."""
        sizes, victim = self.public.hand_sizes, self.public.seat_after(self.view.seat)
        if self._attacks(card) and sizes[victim] <= FEW_CARDS:
            yield reasons.HoldsUp(victim, sizes[victim])
        fewest, seat = min((n, seat) for seat, n in enumerate(sizes) if seat != self.view.seat)
        if fewest <= FEW_CARDS and self._is_dearest(card, list(self.view.playable)):
            yield reasons.ShedsPoints(self.values[card], seat, fewest)
        if draws := self.own.effect(card).draws:
            yield reasons.MakesDraw(victim, draws)

    def _attacks(self, card: Card) -> bool:
        effect = self.own.effect(card)
        return effect is Effect.SKIP or effect.draws > 0

    def _is_dearest(self, card: Card, among: list[Card]) -> bool:
        return _stands_out(self.values.get(card, 0), [self.values.get(c, 0) for c in among])

    def _stuck(self, seat: int, top: Card, suit: Suit) -> float:
        fits = self.public.seat_rules(seat).fitting(top, suit, top in self.own.wilds)
        return Odds(self.hidden, seat).none(mask(fits))

    def _lack(self, seat: int, suit: Suit) -> reasons.LacksSuit | None:
        """That a seat drew or passed on a suit in this round, if it probably has none now."""
        in_force: Suit | None = self.public.starter.suit
        passed, played = None, None
        for step in self.public.history:
            for event in step.events:
                match event:
                    case CardPlayed(player, card):
                        in_force = None if card == JOKER else card.suit
                        played = card if (player, in_force) == (seat, suit) else played
                    case SuitDeclared(_, declared):
                        in_force = declared
                    case CardsDrawn(player, _, False) | Passed(player):
                        if (player, in_force) == (seat, suit):
                            passed, played = isinstance(event, Passed), None
        tame = mask(SUIT_CARDS[suit] - self.public.seat_rules(seat).wilds)
        if passed is None or Odds(self.hidden, seat).none(tame) < PROBABLY:
            return None
        return reasons.LacksSuit(seat, suit, passed, played)


def _stands_out(value: int, among: list[int]) -> bool:
    """Whether a value is the highest, and higher than at least one other."""
    return value == max(among) > min(among)
