"""The rules of play in sentences, written from their data so that the words can't drift."""

from dataclasses import replace

from bot.games import rule_book
from bot.games.rule_book import ChoiceRule
from bot.locales import translatable
from bot.render.card_groups import cards_name, how_many, rank_name
from bot.render.cards import EFFECT_SIGNS, rank_text
from bot.render.context import RenderContext
from bot.render.screen import facts
from engine.cards import JOKER, RANK_CARDS, Card, Rank
from engine.effects import Effect
from engine.rules import MIN_PLAYERS, TARGET_PER_PLAYER, Chaining, Rules

_EFFECTS = {
    Effect.PLAIN: translatable("**{cards}**: no effect."),
    Effect.CANCEL: translatable("**{cards}**: cancel a draw chain of the same rank."),
    Effect.SKIP: translatable("**{cards}**: the next player loses their turn."),
    Effect.REVERSE: translatable("**{cards}**: play changes direction."),
    Effect.AGAIN: translatable("**{cards}**: you take another turn."),
}


def rule_sections(
    say: RenderContext, rules: Rules, players: int | None = None, target: int | None = None
) -> dict[str, list[str]]:
    """The rules of play in sentences, by heading."""
    drawing = (rule_book.DRAWING, rule_book.DRAW_BY_CHOICE, rule_book.RESHUFFLE)
    return {
        say("The deal"): _deal(say, rules, players),
        say("Playing"): _playing(say, rules),
        say("Drawing"): _sentences(say, rules, *drawing),
        say("Scoring"): _countdown(say, rules) if rules.countdown else _scoring(say, rules, target),
    }


def card_sentences(say: RenderContext, rules: Rules) -> list[str]:
    """What every card that is not plain does."""
    told = effect_sentences(say, rules.effects, rules)
    if not rules.countdown:
        return told
    number = say(
        "**Your number** is your own wild rank, with 1 for the ace: play one on anything, "
        "and call the next suit. It has no other effect in your hand."
    )
    return [_signed(Effect.WILD, number), *told]


def effect_sentences(say: RenderContext, effects: dict[Card, Effect], rules: Rules) -> list[str]:
    """What these cards do, with one sentence for each effect."""
    cards = {effect: [card for card in effects if effects[card] is effect] for effect in Effect}
    return [
        _signed(effect, _effect(say, effect, those, rules))
        for effect, those in cards.items()
        if those
    ]


def _signed(effect: Effect, sentence: str) -> str:
    """A sentence after the sign that its cards carry in pictures and on buttons."""
    return f"`{EFFECT_SIGNS[effect]}` {sentence}" if effect in EFFECT_SIGNS else sentence


def _effect(say: RenderContext, effect: Effect, cards: list[Card], rules: Rules) -> str:
    name = cards_name(say, cards, rules)
    if effect is Effect.WILD and not rules.wild_on_wild:
        return say.plural(
            "**{cards}** is wild: play it on any other card, and call the next suit.",
            "**{cards}** are wild: play one on any other card, and call the next suit.",
            how_many(cards),
            cards=name,
        )
    if effect is Effect.WILD:
        return say.plural(
            "**{cards}** is wild: play it on anything, and call the next suit.",
            "**{cards}** are wild: play one on anything, and call the next suit.",
            how_many(cards),
            cards=name,
        )
    if effect.draws:
        return say.plural(
            "**{cards}**: the next player draws {count} card and loses their turn.",
            "**{cards}**: the next player draws {count} cards and loses their turn.",
            effect.draws,
            cards=name,
        )
    return say(_EFFECTS[effect], cards=name)


def _sentences(say: RenderContext, rules: Rules, *house_rules: ChoiceRule) -> list[str]:
    values = (rule.value_in(rules) for rule in house_rules)
    return [say(value.sentence) for value in values if value and value.sentence]


def _deal(say: RenderContext, rules: Rules, players: int | None) -> list[str]:
    size = rules.cards_dealt(players) if players else rules.hand_size
    if rules.countdown:
        told = [say("Everyone has a number, which starts at 8. You are dealt that many cards.")]
    else:
        told = [say.plural("Everyone gets {count} card.", "Everyone gets {count} cards.", size)]
    if not players and rules.two_player_hand_size != size:
        told.append(say("Two players get {count} each.", count=rules.two_player_hand_size))
    if players:
        told.append(say("Cards in play: {count}.", count=len(rules.pack(players))))
    if rules.doubled:
        told.append(say("The deck has a second copy of every wild card and action card."))
    return told + _sentences(say, rules, rule_book.DECK)


def _playing(say: RenderContext, rules: Rules) -> list[str]:
    told = [say("Play a card of the top card's rank or suit."), *card_sentences(say, rules)]
    if rules.effects.get(JOKER) is not Effect.WILD or not rules.wild_on_wild:
        told += _sentences(say, rules, rule_book.JOKERS)
    limits = (rule_book.WILD_ON_WILD, rule_book.RUNS, rule_book.GOING_OUT, rule_book.LAST_CARD)
    return told + _chaining(say, rules) + _sentences(say, rules, *limits)


def _chaining(say: RenderContext, rules: Rules) -> list[str]:
    if rules.chaining is Chaining.NONE:
        return []
    # Answering with a Skip or Reverse comes on top of answering with a draw card.
    (basic,) = _sentences(say, replace(rules, chaining=Chaining.DRAW_TWOS), rule_book.CHAINING)
    told = [basic + " " + say("A wild card is no answer.")]
    if rules.effects.get(JOKER, Effect.PLAIN).draws:
        told.append(say("A joker answers any chain, and only another joker answers it."))
    if rules.chaining is Chaining.ALL:
        told += _sentences(say, rules, rule_book.CHAINING)
    return told


def _values(say: RenderContext, rules: Rules) -> str:
    seat = rules.for_total()
    dear = {*seat.wilds, *seat.jokers}
    faces = {card.rank for card in set(rules.deck) - dear if card.rank > Rank.TEN}
    counted = {
        say("Your wild cards")
        if rules.countdown
        else cards_name(say, dear, rules): rules.eight_value,
        say.all_of([rank_text(say, rank, rules) for rank in sorted(faces)]): rules.face_value,
    }
    if not RANK_CARDS[Rank.ACE] <= dear:
        counted[rank_name(say, Rank.ACE, rules)] = rules.ace_value
    if rules.countdown and seat.jokers:
        counted[rank_name(say, Rank.JOKER, rules)] = rules.eight_value
    listed = facts(*(f"{name} **{value}**" for name, value in counted.items() if name))
    return say("Points in a hand: {values}. The rest count their number.", values=listed)


def _scoring(say: RenderContext, rules: Rules, target: int | None) -> list[str]:
    told = [*_sentences(say, rules, rule_book.SCORING), _values(say, rules)]
    if rules.lowest_wins:
        return [*told, _lowest_wins(say, rules)]
    return [
        *told,
        say("If nobody can move, the lowest hand wins and scores the others less its own."),
        _highest_wins(say, rules, target or rules.target),
        say("Equal totals are placed by who was left holding fewer points over the match."),
    ]


def _countdown(say: RenderContext, rules: Rules) -> list[str]:
    told = [say("Winning a round takes one off your number. The first to zero wins the match.")]
    if rules.rounds:
        told.append(
            say.plural(
                "Otherwise the most rounds won after **{count}** round wins it.",
                "Otherwise the most rounds won after **{count}** rounds wins it.",
                rules.rounds,
            )
        )
    return [
        *told,
        say("If nobody can move, the lowest hand wins the round."),
        say("Equal totals are placed by who was left holding fewer points over the match."),
        _values(say, rules),
    ]


def _lowest_wins(say: RenderContext, rules: Rules) -> str:
    if rules.rounds:
        return say.plural(
            "The lowest total after **{count}** round wins the match.",
            "The lowest total after **{count}** rounds wins the match.",
            rules.rounds,
        )
    return say(
        "The match ends when someone reaches **{target}** points, and the lowest total wins.",
        target=rules.target_for(MIN_PLAYERS),
    )


def _highest_wins(say: RenderContext, rules: Rules, target: int | None) -> str:
    if rules.rounds:
        return say.plural(
            "The highest total after **{count}** round wins the match.",
            "The highest total after **{count}** rounds wins the match.",
            rules.rounds,
        )
    if target:
        return say("The first to **{target}** points wins the match.", target=target)
    return say(
        "The target is {points} points times the number of players.", points=TARGET_PER_PLAYER
    )
