"""The private panel in which house rules are set by tapping."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.games.rule_book import (
    ACTION_CARDS,
    HAND_SIZE,
    HOUSE_RULES,
    ROUNDS,
    TARGET,
    ChoiceRule,
    NumberRule,
)
from bot.games.saved_rules import LONGEST_NAME, Remembered
from bot.games.setup import Setup
from bot.locales import translatable
from bot.render.card_groups import cards_name, rank_name
from bot.render.context import RenderContext
from bot.render.differences import differences, effect_name, setting
from bot.render.forms import Field, Form
from bot.render.names import label, plain
from bot.render.rule_sentences import card_sentences, effect_sentences, rule_sections
from bot.render.rules import (
    RULE_SET_NAMES,
    RULE_SET_PITCHES,
    rule_set_name,
    rules_screen,
)
from bot.render.screen import (
    Button,
    Menu,
    Option,
    Panel,
    Row,
    Screen,
    Style,
    action_id,
    facts,
    in_rows,
    lines,
    paragraphs,
)
from bot.render.terms import changes_line, length
from engine.cards import Card, Rank
from engine.effects import GROUPS, Effect
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, RULE_SETS, Rules

LAST_HOSTED = "last"
SAVED = "saved "
"""In the menu of sets, this comes before the name of one that the person has saved."""
OPTION_CHARACTERS = 100


class Subject(StrEnum):
    """What the rules are for."""

    LOBBY = "lobby"
    SERVER = "server"
    SOLO = "solo"


@dataclass(frozen=True)
class Draft:
    """The rules being edited, and what they are for."""

    subject: Subject
    key: str
    """How ids name it: a lobby's id, `server`, or the token of a solo game yet to be dealt."""
    setup: Setup
    players: int | None = None


_WHAT_A_TAP_DOES = {
    Subject.LOBBY: translatable("Each change goes straight to your lobby."),
    Subject.SERVER: translatable(
        "New tables here start with these rules. Running games keep their own."
    ),
    Subject.SOLO: translatable("**Deal** begins a solo game with these rules."),
}


def editor(say: RenderContext, draft: Draft, remembered: Remembered) -> Screen:
    """What the cards do and what has changed, over the menus that change them."""
    setup = draft.setup
    text = paragraphs(
        (
            lines(*(f"- {sentence}" for sentence in _sentences(say, draft))),
            lines(changes_line(say, setup), _length(say, draft)),
            f"-# {say(_WHAT_A_TAP_DOES[draft.subject])}",
        )
    )
    buttons = [
        Button(say("All rules"), action_id("house-all", draft.key)),
        Button(say("Save as my set"), action_id("house-name", draft.key), emoji="💾"),
    ]
    if remembered.saved:
        buttons.append(Button(say("My sets"), action_id("house-sets", draft.key)))
    if setup.house.changes:
        buttons.append(Button(say("Reset"), action_id("house-reset", draft.key)))
    if draft.subject is Subject.SOLO:
        buttons.append(Button(say("Deal"), action_id("alone", "typed", draft.key), Style.GREEN))
    return Screen(
        panels=[Panel(say("Rules: {rules}", rules=rule_set_name(say, setup)), text)],
        rows=[
            _sets_menu(say, draft, remembered),
            _ranks_menu(say, draft),
            _rules_menu(say, draft),
            buttons,
        ],
    )


def with_note(screen: Screen, note: str | None) -> Screen:
    """The editor with a last line, which a phone shows right above the menus."""
    (panel,) = screen.panels
    return replace(screen, panels=[replace(panel, text=paragraphs((panel.text, note)))])


def all_rules(say: RenderContext, draft: Draft) -> Screen:
    """Every rule, as the players will read it."""
    rules, timed = draft.setup.rules, draft.subject is not Subject.SOLO
    target = rules.target_for(draft.players) if draft.players else None
    screen = rules_screen(say, draft.setup, rules, draft.players, target, timed=timed)
    return replace(screen, rows=[[_back(say, draft)]])


def card_page(say: RenderContext, draft: Draft, group: str) -> Screen:
    """A button for each effect that some cards could have, and a menu to pick fewer of them."""
    rules, cards = draft.setup.rules, GROUPS[group]
    rank, in_force = min(cards).rank, set(_effects(rules, cards).values())
    buttons = [
        Button(
            effect_name(say, effect),
            action_id("house-effect", draft.key, group, effect),
            Style.BLUE if in_force == {effect} else Style.GREY,
        )
        for effect in Effect
    ]
    rows: list[Row] = in_rows([*buttons, _back(say, draft)])
    if rank is not Rank.JOKER:
        parts = [
            Option(cards_name(say, those, rules, by_face=False), name, chosen=name == group)
            for name, those in GROUPS.items()
            if min(those).rank is rank
        ]
        rows.insert(0, Menu(action_id("house-cards", draft.key), parts))
    now = effect_sentences(say, _effects(rules, GROUPS[rank.letter]), rules)
    text = lines(
        say(
            "Choose an effect for **{cards}**.", cards=cards_name(say, cards, rules, by_face=False)
        ),
        *(f"-# {sentence}" for sentence in now),
    )
    return Screen(text, rows=rows)


def number_page(say: RenderContext, draft: Draft, rule: NumberRule) -> Screen:
    """The usual values of a number, and steps that reach any other."""
    now = _number(draft, rule)
    start = rule.least if now is None else now
    small, large = rule.steps

    def button(text: str, route: str, number: int, style: Style = Style.GREY) -> Button:
        allowed = rule.least <= number <= rule.most
        return Button(
            text, action_id(route, draft.key, rule.name, number), style, disabled=not allowed
        )

    usual = [
        button(str(n), "house-number", n, Style.BLUE if n == now else Style.GREY)
        for n in rule.usual
    ]
    steps = [button(f"{by:+}", "house-step", start + by) for by in (-large, -small, small, large)]
    name = f"**{say(rule.label)}**"
    last = [_back(say, draft)]
    if rule in (TARGET, ROUNDS):
        last.insert(0, Button(say("The set's usual length"), action_id("house-usual", draft.key)))
    return Screen(setting(say, name, now or "–"), rows=[usual, steps, last])


def sets_page(say: RenderContext, draft: Draft, remembered: Remembered) -> Screen:
    """A person's saved sets, with the way to forget one."""
    saved = remembered.saved
    listed = [setting(say, f"**{plain(name)}**", _summary(say, saved[name])) for name in saved]
    options = [Option(label(name), name) for name in saved]
    menu = [Menu(action_id("house-forget", draft.key), options, say("Forget a set"))]
    text = lines(*listed, "-# " + say("Your sets are in the first menu, in any server."))
    return Screen(text, rows=[*(menu if saved else []), [_back(say, draft)]])


def name_form(say: RenderContext, draft: Draft, remembered: Remembered) -> Form:
    """Asks for a set's name, and suggests one that is free so that nothing need be typed."""
    base = say("My {rules}", rules=say(RULE_SET_NAMES[draft.setup.rule_set]))[: LONGEST_NAME - 2]
    taken = {name.casefold() for name in remembered.saved}
    names = (base, *(f"{base} {number}" for number in range(2, len(taken) + 2)))
    free = next(name for name in names if name.casefold() not in taken)
    field = Field(
        "name", say("Name"), say("Only you see it. A name in use saves over that set."), free
    )
    return Form(say("Save as my set"), action_id("house-save", draft.key), [field])


def _back(say: RenderContext, draft: Draft) -> Button:
    return Button(say("Back"), action_id("house-back", draft.key))


def _sentences(say: RenderContext, draft: Draft) -> list[str]:
    """What the cards do, and each other sentence that the set's own rules don't have."""
    now = draft.setup.house.without_length().applied_to(RULE_SETS[draft.setup.rule_set])
    told, usual = (
        [line for section in rule_sections(say, rules, draft.players).values() for line in section]
        for rules in (now, RULE_SETS[draft.setup.rule_set])
    )
    cards = card_sentences(say, now)
    return [line for line in told if line in cards or line not in usual]


def _length(say: RenderContext, draft: Draft) -> str | None:
    """What ends the match, unless that depends on a number of players that isn't known."""
    rules = draft.setup.rules
    if not draft.players and rules.target_for(MIN_PLAYERS) != rules.target_for(MAX_PLAYERS):
        return None
    return "🏁 " + length(say, rules, draft.players or MIN_PLAYERS)


def _summary(say: RenderContext, setup: Setup) -> str:
    text = facts(say(RULE_SET_NAMES[setup.rule_set]), *differences(say, setup))
    return text if len(text) <= OPTION_CHARACTERS else text[: OPTION_CHARACTERS - 1] + "…"


def _sets_menu(say: RenderContext, draft: Draft, remembered: Remembered) -> Menu:
    options = [
        Option(f"💾 {label(name)}", SAVED + name, _summary(say, setup))
        for name, setup in remembered.saved.items()
    ]
    if last := remembered.last_hosted:
        options.append(Option(say("What you last hosted"), LAST_HOSTED, _summary(say, last)))
    options += [
        Option(say(name), key, say(RULE_SET_PITCHES[key])) for key, name in RULE_SET_NAMES.items()
    ]
    return Menu(action_id("house-start", draft.key), options, say("Start from a set"))


def _effects(rules: Rules, cards: frozenset[Card]) -> dict[Card, Effect]:
    return {card: rules.effects.get(card, Effect.PLAIN) for card in sorted(cards)}


def _ranks_menu(say: RenderContext, draft: Draft) -> Menu:
    rules, options = draft.setup.rules, []
    for rank in sorted({card.rank for card in rules.deck} | {Rank.JOKER}):
        effects = dict.fromkeys(_effects(rules, GROUPS[rank.letter]).values())
        now = facts(*(effect_name(say, effect) for effect in effects))
        if rank is Rank.JOKER and not rules.jokers:
            now = say("No jokers")
        options.append(Option(rank_name(say, rank, rules, by_face=False), rank.letter, now))
    return Menu(action_id("house-cards", draft.key), options, say("Change what a card does"))


def _number(draft: Draft, rule: NumberRule) -> int | None:
    """A number in force. A match has either a target or a number of rounds."""
    rules = draft.setup.rules
    if rule is TARGET:
        return rules.target_for(draft.players or MIN_PLAYERS) or None
    if rule is HAND_SIZE and draft.players:
        return rules.cards_dealt(draft.players)
    number: int | None = getattr(rules, rule.name)
    return number


def _rules_menu(say: RenderContext, draft: Draft) -> Menu:
    """Each number, and each way to play a rule other than the present one."""
    rules, options = draft.setup.rules, []
    for rule in HOUSE_RULES:
        if _changes_nothing(rule.name, rules):
            continue
        if isinstance(rule, NumberRule):
            if not (rules.countdown and rule in (TARGET, HAND_SIZE)):
                now = _now(say, _number(draft, rule) or "–")
                options.append(Option(f"{say(rule.label)}…", rule.name, now))
        # The menu of cards does all that this one does.
        elif rule is not ACTION_CARDS:
            options += _alternatives(say, rule, rules)
    return Menu(action_id("house-rule", draft.key), options, say("Change another rule"))


def _changes_nothing(name: str, rules: Rules) -> bool:
    """Whether a rule is about cards that these rules don't have."""
    wilds = rules.for_total().wilds
    return {
        "wild_on_wild": not wilds,
        "eight_value": not (wilds or rules.jokers),
        "ace_value": GROUPS[Rank.ACE.letter] <= wilds,
    }.get(name, False)


def _alternatives(say: RenderContext, rule: ChoiceRule, rules: Rules) -> list[Option]:
    present = rule.value_in(rules)
    now = _now(say, say(present.label)) if present else None
    return [
        Option(setting(say, say(rule.label), say(value.label)), f"{rule.name} {value.key}", now)
        for value in rule.values
        if value != present
    ]


def _now(say: RenderContext, value: object) -> str:
    return say("Now: {value}", value=value)
