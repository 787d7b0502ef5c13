"""The rules in force, written out from their data so that the words can't drift from play."""

from bot.games.setup import Pace, Setup
from bot.locales import translatable
from bot.render.cards import ACTION_NAMES, RANK_NAMES
from bot.render.context import RenderContext
from bot.render.screen import Panel, Screen, lines, paragraphs
from engine.auto_play import AutoPlay
from engine.opponents import Level
from engine.rules import TARGET_PER_PLAYER, Action, ActionCards, Chaining, Rules

RULE_SET_NAMES = {
    "classic": translatable("Classic"),
    "traditional": translatable("Traditional"),
    "hollywood": translatable("Hollywood"),
    "action": translatable("Action"),
    "chaining": translatable("Chaining"),
    "party": translatable("Party"),
}
RULE_SET_PITCHES = {
    "classic": translatable("Five cards, wild eights, draw until one fits"),
    "traditional": translatable("Draw whenever you like, and play to 100"),
    "hollywood": translatable("Classic play, but eights cost 20 and aces 15"),
    "action": translatable("Skip, Reverse and Draw Two cards; draw one"),
    "chaining": translatable("Twice the action cards, and Draw Twos pile up"),
    "party": translatable("Queens skip, aces reverse, twos draw two and stack"),
}
PACE_NAMES = {
    Pace.LIVE: translatable("Live"),
    Pace.HOURLY: translatable("Hourly"),
    Pace.DAILY: translatable("Daily"),
    Pace.RELAXED: translatable("Relaxed"),
}
PACE_TIMES = {
    Pace.LIVE: translatable("2 minutes a turn"),
    Pace.HOURLY: translatable("1 hour a turn"),
    Pace.DAILY: translatable("24 hours a turn"),
    Pace.RELAXED: translatable("72 hours a turn"),
}
AUTO_PLAY_NAMES = {
    AutoPlay.OFF: translatable("No turns"),
    AutoPlay.FORCED: translatable("Forced turns"),
    AutoPlay.OBVIOUS: translatable("Obvious turns"),
}
AUTO_PLAY_PITCHES = {
    AutoPlay.OFF: translatable("Every turn waits for its player; much the slowest"),
    AutoPlay.FORCED: translatable("A turn with only one legal move is played for you"),
    AutoPlay.OBVIOUS: translatable("Also when all that fits is of one suit; much the fastest"),
}
_AUTO_PLAY_RULES = {
    AutoPlay.OFF: translatable("Auto-play is off: every turn waits for its player."),
    AutoPlay.FORCED: translatable(
        "Auto-play: while you aren't looking, a turn with only one legal move is played for you."
    ),
    AutoPlay.OBVIOUS: translatable(
        "Auto-play: while you aren't looking, a turn with only one legal move is played for you. "
        "So is one where every card that fits, eights aside, is of one suit: the one that counts "
        "most is played."
    ),
}
LEVEL_NAMES = {
    Level.EASY: translatable("Easy"),
    Level.NORMAL: translatable("Normal"),
    Level.HARD: translatable("Hard"),
}
_EFFECTS = {
    Action.SKIP: translatable("the next player loses their turn."),
    Action.REVERSE: translatable("play changes direction."),
    Action.DRAW_TWO: translatable("the next player draws two and loses their turn."),
}


def rule_set_name(say: RenderContext, setup: Setup) -> str:
    """The set's name, noting any house rule other than the match's length."""
    name = say(RULE_SET_NAMES[setup.rule_set])
    changed = setup.house.without_length().changes
    return say("{rules} with house rules", rules=name) if changed else name


def rules_screen(
    say: RenderContext,
    setup: Setup,
    rules: Rules,
    players: int | None = None,
    target: int | None = None,
    *,
    timed: bool = True,
) -> Screen:
    """Every rule of a table. The player count and target are known once it has been dealt."""
    sections = {
        say("The deal"): _deal(say, rules, players),
        say("Playing"): _playing(say, rules),
        say("Drawing"): _drawing(say, rules),
        say("Scoring"): _scoring(say, rules, target or rules.target),
        say("Pace"): [
            say(
                "{time}. If it runs out, the computer plays that turn.",
                time=say(PACE_TIMES[setup.pace]),
            ),
            say(_AUTO_PLAY_RULES[setup.auto_play]),
        ],
    }
    if not timed:
        sections[say("Pace")] = [say("This game has no clock, so play whenever you like.")]
    text = paragraphs(
        lines(f"**{heading}**", *(f"- {rule}" for rule in section))
        for heading, section in sections.items()
    )
    return Screen(panels=[Panel(say("Rules: {rules}", rules=rule_set_name(say, setup)), text)])


def _deal(say: RenderContext, rules: Rules, players: int | None) -> list[str]:
    size = rules.cards_dealt(players) if players else rules.hand_size
    told = [say.plural("Everyone gets {count} card.", "Everyone gets {count} cards.", size)]
    if not players and rules.two_player_hand_size != size:
        told.append(say("Two players get {count} each.", count=rules.two_player_hand_size))
    if players:
        told.append(say("Cards in play: {count}.", count=len(rules.pack(players))))
    if rules.doubled:
        told.append(say("The deck has a second copy of every eight and action card."))
    return told


def _playing(say: RenderContext, rules: Rules) -> list[str]:
    told = [
        say("Play a card of the top card's rank or suit."),
        say("Eights are wild: play one on anything, and call the next suit."),
    ]
    for rank, action in rules.action_ranks.items():
        name = say(ACTION_NAMES[action])
        if rules.action_cards is ActionCards.RANKS:
            name = f"{say(RANK_NAMES[rank]) if rank in RANK_NAMES else rank.letter} ({name})"
        told.append(f"**{name}**: {say(_EFFECTS[action])}")
    if rules.chaining is not Chaining.NONE:
        told.append(
            say("Answer a Draw Two with another to pass it on, or draw the whole chain.")
            + " "
            + say("An eight is no answer.")
        )
    if rules.chaining is Chaining.ALL:
        told.append(
            say("A Skip of the top card's suit passes the chain on; a Reverse sends it back.")
        )
    return told


def _drawing(say: RenderContext, rules: Rules) -> list[str]:
    return [
        say("If nothing fits, draw until a card does, then play.")
        if rules.draw_until_fit
        else say("If nothing fits, draw one card. Play it if it fits, or pass."),
        say("You may also draw when a card fits.")
        if rules.draw_by_choice
        else say("If a card fits, you must play."),
        say("When the stock runs out, the discards are shuffled into a new one.")
        if rules.reshuffle
        else say("When the stock runs out, it stays empty: pass if nothing fits."),
    ]


def _scoring(say: RenderContext, rules: Rules, target: int | None) -> list[str]:
    printed = rules.action_cards is ActionCards.PRINTED
    values = {"eight": rules.eight_value, "ace": rules.ace_value, "face": rules.face_value}
    return [
        say("The first player out scores every card left in the other hands."),
        say(
            "Eights count {eight}, action cards {face}, aces {ace}, the rest their number.",
            **values,
        )
        if printed
        else say(
            "Eights count {eight}, J, Q and K {face}, aces {ace}, the rest their number.", **values
        ),
        say("If nobody can move, the lowest hand wins and scores the others less its own."),
        _winning(say, rules, target),
        say("Equal totals are placed by who was left holding fewer points over the match."),
    ]


def _winning(say: RenderContext, rules: Rules, target: int | None) -> str:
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
