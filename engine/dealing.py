"""Shuffling and dealing a round. Stored matches are dealt again by this, so it may not change."""

from collections.abc import Sequence
from itertools import accumulate, count, pairwise

from engine import chance
from engine.cards import Card
from engine.rules import Rules


def deal_cards(
    rules: Rules, totals: Sequence[int], seed: str
) -> tuple[list[list[Card]], list[Card], Card]:
    """The hands, the stock and the starter, which is plain for every seat."""
    players = len(totals)
    cuts = list(accumulate((rules.cards_dealt(players, total) for total in totals), initial=0))
    not_plain = {card for total in set(totals) for card in rules.for_total(total).effects}
    for attempt in count():
        pack = chance.shuffled(rules.pack(players), f"{seed}/deal{attempt}")
        stock = pack[cuts[-1] :]
        if not not_plain.issuperset(stock):
            break
    buried = []
    while (starter := stock.pop()) in not_plain:
        buried.append(starter)
    middle = len(stock) // 2
    stock[middle:middle] = buried
    return [pack[start:end] for start, end in pairwise(cuts)], stock, starter
