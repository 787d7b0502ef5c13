"""What `hard` looks at in a position and in each move, as numbers mostly between 0 and 2.

The weights are fitted to exactly these and those of `follower.py`, so any change to them needs
`benchmarks.train_hard`.
"""

from collections import Counter

from engine.cards import JOKER, Suit
from engine.effects import Effect
from engine.moves import Draw, Move, Pass
from engine.opponents.follower import Facts, Follower, kinds_of
from engine.opponents.inference import SUIT_BITS, HiddenHands, Trust, mask
from engine.opponents.lookahead import after, stand_in_round, streak
from engine.round import Round
from engine.rules import NO_TARGET, Chaining
from engine.views import SeatView

_TURN_TAKERS = (Effect.SKIP, Effect.AGAIN)
_SUITS = tuple(Suit)
_LONG_STOCK = 24
_FAR_FROM_TARGET = 100


class Survey:
    """Gathers the facts of one seat's position, reading each hidden hand only once."""

    def __init__(self, view: SeatView) -> None:
        self._view, self._hidden = view, HiddenHands(view, Trust.HABITS)
        self.table = stand_in_round(view, self._hidden.cards)
        self._own = self.table.seat_rules[view.seat]
        self._kinds = kinds_of(self._own)
        self._unseen_ranks = Counter([card.rank for card in self._hidden.cards])
        self._next = view.public.seat_after(view.seat)
        self._followers: dict[int, Follower] = {}
        self._others = [seat for seat in range(len(self.table.hands)) if seat != view.seat]
        self._shortest = min(view.public.hand_sizes[seat] for seat in self._others)
        self._stake = 0 if view.public.rules.countdown else 1
        """Whether points count."""

    def position(self) -> Facts:
        """The facts that are the same for every move."""
        public, rules = self._view.public, self._view.public.rules
        follower, values = self._follower(self._next), self.table.seat_rules[self._next].values
        odds, kinds = follower.odds, follower.kinds
        points = sum([values[card] * held for card, held in follower.held.items()])
        stock = _LONG_STOCK if rules.reshuffle else public.stock_size
        wilds_left = (self._hidden.unseen & kinds.wild).bit_count() - odds.expected(kinds.wild)
        return {
            "other_players": (len(self._others) - 1) / 3,
            "draw_until_fit": rules.draw_until_fit,
            "draw_by_choice": rules.draw_by_choice,
            "chaining": rules.chaining is not Chaining.NONE,
            "runs": rules.runs,
            "plain_finish": rules.plain_finish,
            "lowest_wins": rules.lowest_wins,
            "countdown": rules.countdown,
            "wild_value": self._stake * self._own.values[JOKER] / 50,
            "stock": min(1, stock / _LONG_STOCK),
            "stock_short": max(0, 2 - stock / 6),
            "stock_ending": max(0, 2 - stock / 3),
            "stock_gone": not stock,
            "chain": min(2, public.chain / 4),
            "drew": public.drew_one,
            "own_need": self._need(self._view.seat),
            "least_other_need": min(map(self._need, self._others)),
            "anyone_near_out": 2 / self._shortest,
            "next_cards": min(2, public.hand_sizes[self._next] / 8),
            "next_points": self._stake * min(3, points / 50),
            "next_has_wild": 1 - odds.none(kinds.wild),
            "next_wilds": odds.expected(kinds.wild),
            "next_has_acting": 1 - odds.none(kinds.acting),
            "wilds_unseen": min(2, 4 * self._hidden.share_unseen(kinds.wild)),
            "wilds_left_to_draw": 0 if rules.reshuffle else wilds_left / 2,
        }

    def move(self, move: Move) -> Facts:
        """The facts of a move, taken together with the cards that can follow it at once."""
        seat, sizes = self._view.seat, self._view.public.hand_sizes
        start, answered = self.table, 0.0
        if isinstance(move, Draw | Pass):
            end, follower = start, self._next
        else:
            first = after(start, move)
            if first.chain and not first.over:
                answered = 1 - self._follower(first.turn).odds.none(mask(first.fitting()))
            end = streak(first, seat, unanswered=True).table
            follower = self._next if end.turn == seat else end.turn
        rest = end.hands[seat]
        played, values = list(start.hands[seat]), self._own.values
        for card in rest:
            played.remove(card)
        shed = self._stake * min(3, sum(map(values.__getitem__, played)) / 20)
        wild_spent = not self._kinds.saved.isdisjoint(played)
        dealt_out = sum([self._kinds.draws.get(card, 0) for card in played])
        drawing = isinstance(move, Draw) and not start.chain
        return {
            "draws": drawing,
            "draws_something_that_fits": drawing
            and 3 * self._hidden.share_unseen(mask(start.fitting())),
            "pays_chain": isinstance(move, Draw) and min(2, start.chain / 3),
            "passes": isinstance(move, Pass),
            "goes_out": not rest,
            "extra_cards_played": min(2, max(0, len(played) - 1) / 2),
            "left_on_turn": bool(played and rest) and end.turn == seat,
            "wild_spent": wild_spent,
            "wild_spent_near_out": wild_spent * 2 / self._shortest,
            "points_shed": shed,
            "card_points": 0 if wild_spent or not played else self._stake * values[played[0]] / 8,
            "points_shed_near_out": shed * 2 / self._shortest,
            "cards_dealt_out": min(3, dealt_out / 2),
            "cards_dealt_out_near_out": min(3, dealt_out / sizes[self._next]),
            "chain_answered": answered,
            "keeps_suit": bool(played) and end.suit is start.suit,
            **self._left_in_hand(end, follower),
        }

    def _left_in_hand(self, end: Round, follower: int) -> Facts:
        """What the viewer still holds, and how that stands against the follower."""
        kinds, rest = self._kinds, end.hands[self._view.seat]
        ordinary = [card for card in rest if card not in kinds.saved]
        suits, ranks = [card.suit for card in ordinary], [card.rank for card in ordinary]
        lengths = list(map(suits.count, _SUITS))
        held, in_suit, wilds = max(1, len(rest)), suits.count(end.suit), len(rest) - len(ordinary)
        effects = [effect for card in rest if (effect := self._own.effects.get(card))]
        return {
            "suit_unseen": min(3, (self._hidden.unseen & SUIT_BITS[end.suit]).bit_count() / 6),
            "suit_share": 2 * in_suit / held,
            "suit_cards": min(2.5, in_suit / 2),
            "suit_void": not in_suit,
            "rank_cards": min(2, ranks.count(end.discards[-1].rank)),
            "suits_held": sum(map(bool, lengths)) / 2,
            "longest_suit_share": max(lengths) / held,
            "pairs": min(2, (len(ranks) - len(set(ranks))) / 3),
            "ranks_unseen": sum(map(self._unseen_ranks.__getitem__, ranks)) / held / 2,
            "has_wild": wilds > 0,
            "wilds": min(2, wilds / 2),
            "one_ordinary_card_at_most": len(ordinary) <= 1,
            "no_plain_card": end.rules.plain_finish and 0 < len(rest) == len(effects),
            "turn_takers": min(2, sum(map(_TURN_TAKERS.__contains__, effects)) / 2),
            "draw_cards": min(3, sum([kinds.draws.get(card, 0) for card in rest]) / 2),
            "has_cancel": Effect.CANCEL in effects,
            "points": self._stake * min(3, sum(map(self._own.values.__getitem__, rest)) / 50),
            "near_out": 2 / held,
            "one_card": held == 1,
            "two_cards": held == 2,
            "cards": min(2, held / 8),
            **self._follower(follower).facts(end, ordinary, kinds, held),
        }

    def _follower(self, seat: int) -> Follower:
        if seat not in self._followers:
            self._followers[seat] = Follower(self._hidden, self.table, seat)
        return self._followers[seat]

    def _need(self, seat: int) -> float:
        """How far a seat is from collecting enough points to win, from 0 to 1."""
        public = self._view.public
        if public.target == NO_TARGET or public.rules.lowest_wins or public.rules.countdown:
            return 1
        return min(1, max(0, public.target - public.totals[seat]) / _FAR_FROM_TARGET)
