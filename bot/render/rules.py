"""The names of rule sets, paces and levels, and the screen that gives a table's rules."""

from bot.games.setup import Pace, Setup
from bot.locales import translatable
from bot.render.context import RenderContext
from bot.render.rule_sentences import rule_sections
from bot.render.screen import Button, Panel, Screen, action_id, lines, paragraphs
from engine.auto_play import AutoPlay
from engine.opponents import Level
from engine.rules import Rules

RULE_SET_NAMES = {
    "classic": translatable("Classic"),
    "traditional": translatable("Traditional"),
    "hollywood": translatable("Hollywood"),
    "action": translatable("Action"),
    "chaining": translatable("Chaining"),
    "party": translatable("Party"),
    "mau_mau": translatable("Mau-Mau"),
    "switch": translatable("Switch"),
    "pesten": translatable("Pesten"),
    "countdown": translatable("Countdown"),
}
RULE_SET_PITCHES = {
    "classic": translatable("Five cards, wild eights, draw until one fits"),
    "traditional": translatable("Draw whenever you like, and play to 100"),
    "hollywood": translatable("Classic play, but eights cost 20 and aces 15"),
    "action": translatable("Skip, Reverse and Draw Two cards; draw one"),
    "chaining": translatable("Twice the action cards, and Draw Twos pile up"),
    "party": translatable("Queens skip, aces reverse, twos draw two and stack"),
    "mau_mau": translatable("32 cards; jacks are wild, sevens draw two, eights skip"),
    "switch": translatable("Wild aces, black jacks draw five, several of a rank"),
    "pesten": translatable("Wild jacks, jokers draw five, sevens and kings go again"),
    "countdown": translatable("Each round you win shrinks your hand and changes your wild rank"),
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
        "So is one where every card that fits, wild cards aside, is of one suit: the one that "
        "counts most is played."
    ),
}
LEVEL_NAMES = {
    Level.EASY: translatable("Easy"),
    Level.NORMAL: translatable("Normal"),
    Level.HARD: translatable("Hard"),
}


def rule_set_name(say: RenderContext, setup: Setup) -> str:
    """The set's name, noting any house rule other than the match's length."""
    name = say(RULE_SET_NAMES[setup.rule_set])
    return name if setup.is_named_set else say("{rules} with house rules", rules=name)


def house_rules_button(say: RenderContext, key: int | str) -> Button:
    """Opens the editor for a lobby or a solo game, given its id, or for `server` or `solo`."""
    return Button(say("House rules"), action_id("house", key), emoji="✏️")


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
    sections = rule_sections(say, rules, players, target) | {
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
    title = say("Rules: {rules}", rules=rule_set_name(say, setup))
    return Screen(panels=[Panel(title, text)])
