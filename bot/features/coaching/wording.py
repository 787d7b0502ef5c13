"""A move and the reason for it, in words."""

from typing import assert_never

from bot.games.views import TableView
from bot.render.cards import card_text, hand_text, move_text, play_text, suit_text
from bot.render.context import RenderContext
from bot.render.move_buttons import pass_label
from bot.render.names import seat_name
from engine.coaching import reasons
from engine.moves import DeclareSuit, Move, Pass, PlayCard
from engine.opponents.ending import LineMove, Outcome
from engine.rules import Rules
from engine.views import SeatView

FIRST_LINE_MOVES = 4
"""A longer line of best play skips from here to its last move."""
MOST_STREAK_CARDS = 6


def move_words(say: RenderContext, move: Move, view: SeatView) -> str:
    """A move in a position, named as the hand names it."""
    match move:
        case PlayCard(card, suit):
            called = f" → {suit_text(say, suit)}" if suit else ""
            return card_text(say, card, view.public.rules) + called
        case DeclareSuit(suit):
            return suit_text(say, suit)
        case Pass():
            return pass_label(say, view)
        case _:
            return move_text(say, move, view.public.rules)


def reason_words(
    say: RenderContext, table: TableView, view: SeatView, reason: reasons.Reason
) -> str:
    """A reason, in sentences that follow the move."""
    rules = table.rules
    match reason:
        case reasons.BestLine(line, outcome):
            told = [_line_move_words(say, table, view.seat, one) for one in line[1:]]
            if len(told) > FIRST_LINE_MOVES + 1:
                told[FIRST_LINE_MOVES:-1] = ["…"]
            return " ".join([outcome_words(say, outcome, rules), *told])
        case reasons.Streak(cards, goes_out):
            named = hand_text(say, cards[:MOST_STREAK_CARDS], rules)
            named += " …" if len(cards) > MOST_STREAK_CARDS else ""
            if goes_out:
                return say("You can then go out before anyone else moves: {cards}", cards=named)
            return say("You can then play on before anyone else moves: {cards}", cards=named)
        case reasons.AvoidsPenalty(cards):
            return say.plural(
                "Calling your last card first saves you drawing {count} card.",
                "Calling your last card first saves you drawing {count} cards.",
                cards,
            )
        case reasons.GoesOut():
            return say("It is your last card, so it wins the round.")
        case reasons.NothingToPlay():
            return say("You have no card that you may play.")
        case reasons.OnlyCard():
            return say("It is the only card that you may play.")
        case reasons.PassesChain(size):
            return say("It passes on the draw chain of {count}.", count=size)
        case reasons.CancelsChain(size):
            return say("It cancels the draw chain of {count}.", count=size)
        case reasons.SavesWild(card):
            kept = card_text(say, card, rules)
            return say("It saves your {card}, which fits on almost anything.", card=kept)
        case reasons.SavesAttack(card):
            kept = card_text(say, card, rules)
            return say("It saves your {card} for when a lost turn hurts more.", card=kept)
        case reasons.KeepsPlainCard(card):
            kept = card_text(say, card, rules)
            return say("It keeps {card}, the only card that you could go out on.", card=kept)
        case reasons.MakesDraw(seat, cards):
            return say.plural(
                "It leaves {name} facing a draw of {count} card.",
                "It leaves {name} facing a draw of {count} cards.",
                cards,
                name=seat_name(say, table.seats[seat]),
            )
        case reasons.HoldsUp(seat, cards):
            return say.plural(
                "{name} has only {count} card left, and this holds them up.",
                "{name} has only {count} cards left, and this holds them up.",
                cards,
                name=seat_name(say, table.seats[seat]),
            )
        case reasons.LacksSuit(seat, suit, passed, played):
            facts = {"name": seat_name(say, table.seats[seat]), "suit": suit_text(say, suit)}
            if played:
                return say(
                    "{name} was out of {suit} before drawing {card}, so probably has no more.",
                    card=card_text(say, played, rules),
                    **facts,
                )
            if passed:
                return say("{name} passed on {suit}, so probably has none.", **facts)
            return say("{name} drew on {suit}, so probably has none.", **facts)
        case reasons.ShedsPoints(points, seat, cards):
            return say.plural(
                "{name} has only {count} card left, so shed the card that counts {points}.",
                "{name} has only {count} cards left, so shed the card that counts {points}.",
                cards,
                name=seat_name(say, table.seats[seat]),
                points=points,
            )
        case reasons.KeepsSuit(suit, cards):
            return say.plural(
                "It leaves {suit} to follow, and you hold {count} more card of that suit.",
                "It leaves {suit} to follow, and you hold {count} more cards of that suit.",
                cards,
                suit=suit_text(say, suit),
            )
        case reasons.HardToFollow(seat, percent):
            return say(
                "It is the hardest for {name} to follow: about {percent}% that nothing fits.",
                name=seat_name(say, table.seats[seat]),
                percent=percent,
            )
        case reasons.ScarceSuit(suit, 0):
            return say("Nobody else can hold any {suit}.", suit=suit_text(say, suit))
        case reasons.ScarceSuit(suit, unseen):
            return say.plural(
                "Of the suits you can leave, {suit} has the fewest cards unseen: just {count}.",
                "Of the suits you can leave, {suit} has the fewest cards unseen: {count}.",
                unseen,
                suit=suit_text(say, suit),
            )
        case reasons.DearestCard(points):
            return say.plural(
                "It sheds {count} point, the most that you can without a wild card.",
                "It sheds {count} points, the most that you can without a wild card.",
                points,
            )
        case reasons.KeepsSuits(suits):
            return say.plural(
                "It keeps {count} suit in your hand, so more cards are easy to follow.",
                "It keeps {count} suits in your hand, so more cards are easy to follow.",
                suits,
            )
        case reasons.WinsMoreOften(percent, other, other_percent):
            return say(
                "Over many possible deals it won the round {percent}% of the time, "
                "against {other_percent}% for **{move}**.",
                percent=percent,
                other_percent=other_percent,
                move=move_words(say, other, view),
            )
        case reasons.BetterMargin(points, other):
            return say.plural(
                "It wins no more rounds than **{move}**, but ends them {count} point better.",
                "It wins no more rounds than **{move}**, but ends them {count} points better.",
                points,
                move=move_words(say, other, view),
            )
        case reasons.CloseCall(other):
            return say(
                "It is a close call, and **{move}** is reasonable too.",
                move=move_words(say, other, view),
            )
        case _:
            assert_never(reason)


def outcome_words(say: RenderContext, outcome: Outcome, rules: Rules) -> str:
    """Where a move leads in an ending in which every card is known."""
    if outcome.match > 0:
        return say("With best play, you win the match.")
    if outcome.match < 0:
        return say("With best play, you lose the match.")
    if not outcome.points:
        return say("With best play, nobody gains on the round.")
    if rules.countdown:
        won = outcome.points > 0
        return (
            say("With best play, you win the round.")
            if won
            else say("With best play, you lose the round.")
        )
    if outcome.points > 0:
        return say.plural(
            "With best play, you win the round by {count} point.",
            "With best play, you win the round by {count} points.",
            outcome.points,
        )
    return say.plural(
        "With best play, you lose the round by {count} point.",
        "With best play, you lose the round by {count} points.",
        -outcome.points,
    )


def _line_move_words(say: RenderContext, table: TableView, reader: int, one: LineMove) -> str:
    own, name = one.seat == reader, seat_name(say, table.seats[one.seat])
    match one.move:
        case PlayCard(card, suit):
            played = play_text(say, card, suit, table.rules)
            if own and one.goes_out:
                return say("You go out with {card}.", card=played)
            if own:
                return say("You play {card}.", card=played)
            if one.goes_out:
                return say("{name} goes out with {card}.", name=name, card=played)
            if one.forced:
                return say("{name} must play {card}.", name=name, card=played)
            return say("{name} plays {card}.", name=name, card=played)
    # With the stock gone, paying a draw chain takes no cards, so it amounts to a pass.
    if own:
        return say("You pass.")
    return say("{name} must pass.", name=name) if one.forced else say("{name} passes.", name=name)
