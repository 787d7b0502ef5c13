"""What `hard` expects of the player who must follow its card, as facts for `facts.py`."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp

from engine.cards import Card, Suit
from engine.opponents.inference import BITS, SUIT_BITS, HiddenHands, mask
from engine.opponents.odds import Odds
from engine.round import Round
from engine.seat_rules import SeatRules

Facts = dict[str, float]


class CardKinds:
    """One seat's cards by kind, as masks."""

    def __init__(self, rules: SeatRules) -> None:
        self.saved = rules.wilds | rules.jokers
        self.wild = mask(self.saved)
        self.acting = mask(frozenset(rules.effects)) & ~self.wild
        self.draws = {card: effect.draws for card, effect in rules.effects.items()}
        self.follows = {card: mask(fits) for card, fits in rules.after_card.items()}


kinds_of = lru_cache(maxsize=256)(CardKinds)


class Follower:
    """Reads one hidden hand once, for all the moves that its holder might have to follow."""

    def __init__(self, hidden: HiddenHands, table: Round, seat: int) -> None:
        self._rules, self._size = table.seat_rules[seat], len(table.hands[seat])
        self._table, self._hidden, self._unseen = table, hidden, hidden.unseen
        self.kinds, self.odds = kinds_of(self._rules), Odds(hidden, seat)
        self.held = self.odds.each(hidden.cards)
        """How many copies of each unseen card the hand holds, on average."""
        self._by_suit = [self._of_suit(suit) for suit in Suit]

    def facts(self, end: Round, ordinary: Sequence[Card], own: CardKinds, held: int) -> Facts:
        """What they face at this table, from a hand of `held` cards with these ordinary ones."""
        odds, rules, stock = self.odds, self._table.rules, len(self._table.stock)
        fitting = self._rules.fitting(end.discards[-1], end.suit, end.suit_called)
        fits, tame, covered = mask(fitting), ~self.kinds.wild, 0
        for card in ordinary:
            covered |= own.follows[card]
        stuck, replies = odds.none(fits), odds.expected(fits & tame)
        in_stock = max(0, (self._unseen & fits).bit_count() - odds.expected(fits))
        to_draw = (stock + 1) / (in_stock + 1)
        chances = {
            card: stuck * max(0, 1 - share) / max(1, in_stock)
            + (1 - stuck) * share / max(0.01, replies)
            for card, share in self.held.items()
            if card in fitting and card not in self.kinds.saved
        }
        return {
            "follower_near_out": 2 / self._size,
            "follower_has_one": self._size == 1,
            "cards_behind": max(-2, min(2, (held - self._size) / 4)),
            "stuck": 2 * stuck,
            "stuck_near_out": 3 * stuck / self._size,
            "stuck_drawing_many": rules.draw_until_fit * stuck * min(stock, to_draw, 10) / 3,
            "stuck_drawing_stock": 0 if rules.reshuffle else stuck * min(20, to_draw) / 4,
            "stuck_after_drawing_all": 0 if rules.reshuffle else 2 * stuck * exp(-in_stock),
            "stuck_but_for_wilds": odds.none(fits & tame),
            "replies": min(2, replies / 2),
            "reply_changes_suit": 1 - odds.none(fits & tame & ~SUIT_BITS[end.suit]),
            "reply_acts": 1 - odds.none(fits & self.kinds.acting),
            "reply_followed": odds.expected(fits & tame & covered) / replies
            if replies
            else any(card.suit is end.suit for card in ordinary),
            "their_cards_followed": 2 * odds.expected(covered & tame) / self._size,
            "fits_unseen": 3 * self._hidden.share_unseen(fits),
            "unseen_followed": 2 * self._hidden.share_unseen(covered & tame),
            **self._suits(end.suit, ordinary, held),
            **self._after_reply(chances, ordinary, own, covered),
        }

    def _of_suit(self, suit: Suit) -> tuple[Suit, float, float, float]:
        """The suit, how many of it they hold, the chance of none, and how many lie elsewhere."""
        cards = SUIT_BITS[suit] & ~self.kinds.wild
        theirs = self.odds.expected(cards)
        return suit, theirs, self.odds.none(cards), (self._unseen & cards).bit_count() - theirs

    def _suits(self, in_force: Suit, ordinary: Sequence[Card], held: int) -> Facts:
        """Who has the upper hand in each suit."""
        suits = [card.suit for card in ordinary]
        lacked = likeliest_lack = spare = unmatched = danger = lead = their_cards = 0.0
        for suit, theirs, none, elsewhere in self._by_suit:
            if length := suits.count(suit):
                lacked += length * none
                likeliest_lack = max(likeliest_lack, none)
                spare += max(0, length - theirs)
            else:
                unmatched += theirs
                danger += (1 - none) * exp(-elsewhere / 3)
            if suit is in_force:
                lead, their_cards = length - theirs, theirs
        return {
            "their_suit_cards": min(3, their_cards / 2),
            "suit_lead": max(-2, min(2, lead / 2)),
            "cards_beyond_theirs": min(3, spare / 3),
            "suits_held_they_lack": 2 * lacked / held,
            "likeliest_lack": 2 * likeliest_lack,
            "their_cards_in_voids": min(3, unmatched / 2),
            "voids_hard_to_fill": 2 * danger,
        }

    def _after_reply(
        self, chances: dict[Card, float], ordinary: Sequence[Card], own: CardKinds, covered: int
    ) -> Facts:
        """How the viewer's next turn goes, given the chance of each reply."""
        stock, ranks = len(self._table.stock), [card.rank for card in ordinary]
        blocked = drawn = same_rank = 0.0
        for card, chance in chances.items():
            same_rank += chance * ranks.count(card.rank)
            if not covered & BITS[card]:
                fits = own.follows[card]
                in_stock = max(0, (self._unseen & fits).bit_count() - self.odds.expected(fits))
                blocked += chance
                drawn += chance * min(stock, (stock + 1) / (in_stock + 1))
        total = sum(chances.values()) or 1
        return {
            "blocked_by_reply": 2 * blocked / total,
            "drawn_after_reply": min(3, drawn / total / 2),
            "reply_rank_held": 3 * same_rank / total,
        }
