"""Totals and what ends a match, in the words of the table's way of scoring."""

from bot.games.views import TableView
from bot.render.cards import EFFECT_SIGNS
from bot.render.context import RenderContext
from bot.render.screen import facts
from engine.cards import Rank
from engine.effects import Effect
from engine.rules import Rules
from engine.views import PublicView


def total(say: RenderContext, rules: Rules, count: int) -> str:
    """A total: so many points or, in a countdown, rounds won."""
    if rules.countdown:
        return say.plural("{count} round won", "{count} rounds won", count)
    return say.plural("{count} point", "{count} points", count)


def short_total(say: RenderContext, public: PublicView, seat: int) -> str:
    """A seat's total for small print, with its own wild rank in a countdown."""
    if number := public.seat_rules(seat).number:
        wild = f"{EFFECT_SIGNS[Effect.WILD]}\u202f{Rank(number).letter}"
        return facts(say.plural("{count} won", "{count} won", public.totals[seat]), wild)
    return say("{total} pts", total=public.totals[seat])


def own_total(say: RenderContext, public: PublicView, seat: int) -> str:
    """The reader's total for small print, with their own wild rank in a countdown."""
    if number := public.seat_rules(seat).number:
        return facts(
            say.plural("You: {count} won", "You: {count} won", public.totals[seat]),
            say("{rank} is wild", rank=f"{EFFECT_SIGNS[Effect.WILD]}\u202f{Rank(number).letter}"),
        )
    return say("You: {total} pts", total=public.totals[seat])


def goal(say: RenderContext, table: TableView) -> str:
    """What ends the match, in a few words."""
    rules = table.rules
    if rules.rounds:
        length = say.plural("{count} round", "{count} rounds", rules.rounds)
    elif rules.countdown:
        length = say("First to win {target}", target=table.target)
    elif rules.lowest_wins:
        length = say("Ends at {target}", target=table.target)
    else:
        length = say("Target {target}", target=table.target)
    return facts(length, who_wins(say, rules))


def who_wins(say: RenderContext, rules: Rules) -> str | None:
    """A reminder, for the tables at which points are bad."""
    return say("Lowest total wins") if rules.lowest_wins else None


def why_over(say: RenderContext, table: TableView) -> str:
    """Why a match that was played to its end is over."""
    rules, public = table.rules, table.public
    if rules.rounds and not (public and public.round_number < rules.rounds):
        why = say.plural(
            "The match was {count} round long.", "The match was {count} rounds long.", rules.rounds
        )
    elif rules.countdown:
        why = say("The countdown reached zero.")
    else:
        why = say("The target of {target} points was reached.", target=table.target)
    return f"{why} " + say("The lowest total wins.") if rules.lowest_wins else why
