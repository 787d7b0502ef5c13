"""What `hard` looks at in a position and in each move, as numbers mostly between 0 and 2.

`weights.py` is fitted to exactly these, so any change here needs `benchmarks.train_hard`.
"""

from collections import defaultdict
from functools import lru_cache

from engine.cards import JOKER, Suit
from engine.effects import Effect
from engine.moves import Draw, Move, Pass
from engine.opponents.inference import BITS, SUIT_BITS, HiddenHands, mask
from engine.opponents.lookahead import after, stand_in_round, streak
from engine.opponents.odds import Odds
from engine.round import Round
from engine.rules import NO_TARGET, Chaining
from engine.seat_rules import SeatRules
from engine.views import SeatView

Facts = dict[str, float]

_TURN_TAKERS = (Effect.SKIP, Effect.AGAIN)
_NO_CARDS = dict.fromkeys(Suit, 0)
_LONG_STOCK = 24
_FAR_FROM_TARGET = 100


class CardKinds:
    """One seat's cards by kind, as masks."""

    def __init__(self, rules: SeatRules) -> None:
        self.saved = rules.wilds | rules.jokers
        self.wild = mask(self.saved)
        self.acting = mask(frozenset(rules.effects)) & ~self.wild
        self.draws = {card: effect.draws for card, effect in rules.effects.items()}
        self.follows = {card: mask(fits) for card, fits in rules.after_card.items()}
        self.by_value: dict[int, int] = defaultdict(int)
        for card, value in rules.values.items():
            self.by_value[value] |= BITS[card]


_kinds = lru_cache(maxsize=256)(CardKinds)


class Survey:
    """Gathers the facts of one seat's position, reading each hidden hand only once."""

    def __init__(self, view: SeatView) -> None:
        self._view, self._hidden = view, HiddenHands(view)
        self.table = stand_in_round(view, self._hidden.cards)
        self._own = self.table.seat_rules[view.seat]
        self._kinds = _kinds(self._own)
        self._unseen = self._hidden.unseen
        self._unseen_count = max(1, len(self._hidden.cards))
        self._next = view.public.seat_after(view.seat)
        self._odds: dict[int, Odds] = {}
        self._others = [seat for seat in range(len(self.table.hands)) if seat != view.seat]
        self._shortest = min(view.public.hand_sizes[seat] for seat in self._others)
        self._stake = 0 if view.public.rules.countdown else 1
        """Whether points count."""

    def position(self) -> Facts:
        """The facts that are the same for every move."""
        public, rules = self._view.public, self._view.public.rules
        odds, kinds = self._odds_of(self._next), _kinds(self.table.seat_rules[self._next])
        points = sum(value * odds.expected(bits) for value, bits in kinds.by_value.items())
        return {
            "more_than_two_players": len(self._others) > 1,
            "other_players": (len(self._others) - 1) / 3,
            "draw_until_fit": rules.draw_until_fit,
            "draw_by_choice": rules.draw_by_choice,
            "chaining": rules.chaining is not Chaining.NONE,
            "runs": rules.runs,
            "plain_finish": rules.plain_finish,
            "lowest_wins": rules.lowest_wins,
            "countdown": rules.countdown,
            "wild_value": self._stake * self._own.values[JOKER] / 50,
            "stock": 1 if rules.reshuffle else min(1, public.stock_size / _LONG_STOCK),
            "stock_gone": not (rules.reshuffle or public.stock_size),
            "chain": min(2, public.chain / 4),
            "drew": public.drew_one,
            "own_need": self._need(self._view.seat),
            "least_other_need": min(map(self._need, self._others)),
            "anyone_near_out": 2 / self._shortest,
            "next_cards": min(2, public.hand_sizes[self._next] / 8),
            "next_points": self._stake * min(3, points / 50),
            "next_has_wild": 1 - odds.none(kinds.wild),
            "next_has_acting": 1 - odds.none(kinds.acting),
            "wilds_unseen": min(2, 4 * self._share(kinds.wild)),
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
                answered = 1 - self._odds_of(first.turn).none(mask(first.fitting()))
            end = streak(first, seat, unanswered=True).table
            follower = self._next if end.turn == seat else end.turn
        rest = end.hands[seat]
        played = list(start.hands[seat])
        for card in rest:
            played.remove(card)
        shed = self._stake * min(3, sum(map(self._own.values.__getitem__, played)) / 20)
        wild_spent = not self._kinds.saved.isdisjoint(played)
        dealt_out = sum([self._kinds.draws.get(card, 0) for card in played])
        drawing = isinstance(move, Draw) and not start.chain
        return {
            "draws": drawing,
            "draws_something_that_fits": drawing and 3 * self._share(mask(start.fitting())),
            "pays_chain": isinstance(move, Draw) and min(2, start.chain / 3),
            "passes": isinstance(move, Pass),
            "goes_out": not rest,
            "extra_cards_played": min(2, max(0, len(played) - 1) / 2),
            "left_on_turn": bool(played and rest) and end.turn == seat,
            "wild_spent": wild_spent,
            "wild_spent_near_out": wild_spent * 2 / self._shortest,
            "points_shed": shed,
            "points_shed_near_out": shed * 2 / self._shortest,
            "cards_dealt_out": min(3, dealt_out / 2),
            "cards_dealt_out_near_out": min(3, dealt_out / sizes[self._next]),
            "chain_answered": answered,
            "follower_near_out": 2 / sizes[follower],
            **self._left_on_table(end, follower),
        }

    def _left_on_table(self, end: Round, follower: int) -> Facts:
        """What the follower faces, and what the viewer still holds to answer them."""
        public, kinds, top = self._view.public, self._kinds, end.discards[-1]
        rest = end.hands[self._view.seat]
        ordinary = [card for card in rest if card not in kinds.saved]
        lengths, covered = _NO_CARDS.copy(), 0
        for card in ordinary:
            lengths[card.suit] += 1
            covered |= kinds.follows[card]
        held, in_suit = max(1, len(rest)), lengths[end.suit]
        wilds, ranks = len(rest) - len(ordinary), [card.rank for card in ordinary]
        effects = [effect for card in rest if (effect := self._own.effects.get(card))]

        odds, theirs = self._odds_of(follower), end.seat_rules[follower]
        fits, tame = mask(theirs.fitting(top, end.suit, end.suit_called)), ~_kinds(theirs).wild
        stuck, replies = odds.none(fits), odds.expected(fits & tame)
        fits_in_stock = max(0, (self._unseen & fits).bit_count() - odds.expected(fits))
        to_draw = min(public.stock_size, (public.stock_size + 1) / (fits_in_stock + 1), 10)
        lacked = sum([n * odds.none(SUIT_BITS[suit] & tame) for suit, n in lengths.items() if n])
        return {
            "stuck": 2 * stuck,
            "stuck_near_out": 3 * stuck / public.hand_sizes[follower],
            "stuck_drawing_many": public.rules.draw_until_fit * stuck * to_draw / 3,
            "stuck_but_for_wilds": odds.none(fits & tame),
            "replies": min(2, replies / 2),
            "reply_changes_suit": 1 - odds.none(fits & tame & ~SUIT_BITS[end.suit]),
            "reply_acts": 1 - odds.none(fits & _kinds(theirs).acting),
            "reply_followed": odds.expected(fits & tame & covered) / replies
            if replies
            else in_suit > 0,
            "fits_unseen": 3 * self._share(fits),
            "suit_unseen": min(3, (self._unseen & SUIT_BITS[end.suit]).bit_count() / 6),
            "suit_share": 2 * in_suit / held,
            "suit_cards": min(2.5, in_suit / 2),
            "suit_void": not in_suit,
            "rank_cards": min(2, ranks.count(top.rank)),
            "suits_held": sum(map(bool, lengths.values())) / 2,
            "longest_suit_share": max(lengths.values()) / held,
            "suits_held_they_lack": 2 * lacked / held,
            "unseen_followed": 2 * self._share(covered & tame),
            "their_cards_followed": 2 * odds.expected(covered & tame) / public.hand_sizes[follower],
            "pairs": min(2, (len(ranks) - len(set(ranks))) / 3),
            "has_wild": wilds > 0,
            "wilds": min(2, wilds / 2),
            "one_ordinary_card_at_most": len(ordinary) <= 1,
            "no_plain_card": public.rules.plain_finish and 0 < len(rest) == len(effects),
            "turn_takers": min(2, sum(map(_TURN_TAKERS.__contains__, effects)) / 2),
            "draw_cards": min(3, sum([kinds.draws.get(card, 0) for card in rest]) / 2),
            "has_cancel": Effect.CANCEL in effects,
            "points": self._stake * min(3, sum(map(self._own.values.__getitem__, rest)) / 50),
            "near_out": 2 / held,
            "cards": min(2, held / 8),
        }

    def _odds_of(self, seat: int) -> Odds:
        if seat not in self._odds:
            self._odds[seat] = Odds(self._hidden, seat)
        return self._odds[seat]

    def _share(self, cards: int) -> float:
        """The share of the unseen cards that are in a mask."""
        return (self._unseen & cards).bit_count() / self._unseen_count

    def _need(self, seat: int) -> float:
        """How far a seat is from collecting enough points to win, from 0 to 1."""
        public = self._view.public
        if public.target == NO_TARGET or public.rules.lowest_wins or public.rules.countdown:
            return 1
        return min(1, max(0, public.target - public.totals[seat]) / _FAR_FROM_TARGET)
