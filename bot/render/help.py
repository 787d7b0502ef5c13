"""The game in one screen, for a newcomer."""

from bot.games.setup import Setup
from bot.render.card_groups import cards_name, how_many
from bot.render.cards import hand_text
from bot.render.context import RenderContext
from bot.render.differences import effect_settings
from bot.render.operator_links import NO_LINKS, OperatorLinks, links_text
from bot.render.pictures import Deck, Piles, position_picture
from bot.render.rules import PACE_TIMES, house_rules_button, rule_set_name
from bot.render.screen import Attachment, Button, Panel, Screen, action_id, facts, lines, paragraphs
from bot.render.solo import play_alone_button
from engine.cards import Card, Rank, Suit
from engine.effects import Effect
from engine.rules import Rules

MORE_COMMANDS = "daily, games, settings, leaderboard, stats, history, privacy"
_STOCK_SIZE = 20


def help_screen(
    say: RenderContext, setup: Setup, links: OperatorLinks = NO_LINKS, *, in_dm: bool = False
) -> Screen:
    """How to play and how to begin, with the rules and pace that are in force here."""
    rules = setup.rules
    basics = lines(
        "🃏 "
        + say(
            "Match the top card's **rank** or **suit**. "
            "If you can't, draw from the **stock**, the face-down pile."
        ),
        _wild_cards(say, rules),
        _other_cards(say, rules),
        *_winning(say, rules),
    )
    starting = lines(
        _starting_alone(say) if in_dm else _starting_a_table(say, setup),
        "-# " + say("More under `/crazy8`: {commands}", commands=MORE_COMMANDS),
        *(f"-# {line}" for line in links_text(say, links).splitlines()),
    )
    top, hand = _example(rules)
    fitting = [card for card in hand if card in rules.for_total().after_card[top]]
    example = say(
        "On {top} you could play {cards}.",
        top=hand_text(say, [top], rules),
        cards=say.one_of([hand_text(say, [card], rules) for card in fitting]),
    )
    text = paragraphs((basics, starting, example))
    picture = _picture(say, rules, top, hand, fitting) if say.pictures else None
    buttons = [Button(say("Rules"), action_id("rules-here")), play_alone_button(say, "usual")]
    return Screen(
        panels=[Panel(say("How to play Crazy Eights"), text, picture=picture)],
        rows=[[*buttons, house_rules_button(say, "solo")] if in_dm else buttons],
    )


def _wild_cards(say: RenderContext, rules: Rules) -> str | None:
    if rules.countdown:
        return "🎱 " + say(
            "**Your number is wild**, and starts at 8: play one with the green button of the "
            "suit you call."
        )
    if not (wilds := rules.for_total().wilds):
        return None
    return "🎱 " + say.plural(
        "**{cards} is wild**: play it with the green button of the suit you call.",
        "**{cards} are wild**: play one with the green button of the suit you call.",
        how_many(wilds),
        cards=cards_name(say, wilds, rules),
    )


def _other_cards(say: RenderContext, rules: Rules) -> str | None:
    """The cards that act, less those that say so on their faces."""
    acting = {
        card: effect
        for card, effect in rules.effects.items()
        if effect is not Effect.WILD and card.rank not in rules.printed
    }
    return "⚡ " + facts(*effect_settings(say, acting, rules)) if acting else None


def _winning(say: RenderContext, rules: Rules) -> tuple[str, str]:
    if rules.countdown:
        a_round = say("Empty your hand to win the **round** and take one off your number.")
        a_match = say("The first to count down to zero wins the **match**.")
    elif rules.lowest_wins:
        a_round = say("Empty your hand to win the **round**. The others add the cards they hold.")
        a_match = say("A **match** is several rounds, and the lowest total wins it.")
    else:
        a_round = say("Empty your hand to win the **round** and score the cards the others hold.")
        a_match = say("A **match** is several rounds, usually until someone reaches the target.")
    return f"🏁 {a_round}", f"🏆 {a_match}"


def _example(rules: Rules) -> tuple[Card, list[Card]]:
    """A top card, and a hand with one of its rank, one of its suit, a wild card and two others."""
    seat = rules.for_total()
    in_play = {card.rank for card in rules.deck}
    acting = {card.rank for card in seat.effects}
    ranks = [Rank(number) for number in (5, 9, 12, 3, 10, 13, 1, 11, 7, 8) if number in in_play]
    same, other, suited, last = sorted(ranks, key=acting.__contains__)[:4]
    hand = [Card(same, Suit.SPADES), Card(other, Suit.SPADES), Card(suited, Suit.HEARTS)]
    wild = [card for card in sorted(seat.wilds) if card.suit is Suit.CLUBS] or sorted(seat.wilds)
    return Card(same, Suit.HEARTS), sorted({*hand, *wild[:1], Card(last, Suit.DIAMONDS)})


def _starting_alone(say: RenderContext) -> str:
    return say(
        "`/crazy8 start` deals you a match against the computer here, with no clock. "
        "In a server it opens a table for friends."
    )


def _starting_a_table(say: RenderContext, setup: Setup) -> str:
    how = say(
        "`/crazy8 start` opens a table, for friends or computers. "
        "Your turn comes by DM, and one tap plays."
    )
    in_force = say(
        "In force here: **{rules}**, {time}.",
        rules=rule_set_name(say, setup),
        time=say(PACE_TIMES[setup.pace]),
    )
    return lines(how, f"-# {in_force}")


def _picture(
    say: RenderContext, rules: Rules, top: Card, hand: list[Card], fitting: list[Card]
) -> Attachment:
    piles, deck = Piles(top, top.suit, _STOCK_SIZE), Deck.of(rules, say.four_colour)
    drawing = position_picture(piles, hand, deck, fitting)
    return Attachment("hand.png", drawing, say("A hand, with the cards that fit raised."))
