"""What a lobby will play and how long that should take, for the lobby and its notices."""

from bot.games.estimates import match_length
from bot.games.setup import DAY, HOUR, MINUTE, Setup
from bot.games.views import TableView
from bot.render.context import RenderContext
from bot.render.differences import differences
from bot.render.rules import AUTO_PLAY_NAMES, PACE_TIMES, RULE_SET_PITCHES, rule_set_name
from bot.render.screen import facts, lines
from engine.rules import COUNTDOWN_FROM, MAX_PLAYERS, MIN_PLAYERS, Rules


def terms(say: RenderContext, table: TableView, guests: int = 0) -> str:
    """What the table will play, once so many more people have sat down."""
    setup = table.setup
    return lines(
        f"**{rule_set_name(say, setup)}**",
        f"-# {say(RULE_SET_PITCHES[setup.rule_set])}" if setup.is_named_set else None,
        changes_line(say, setup),
        facts(length(say, setup.rules, seats_with(table, guests)), say(PACE_TIMES[setup.pace])),
        auto_play(say, setup),
        estimate(say, table, setup, guests),
    )


def changes_line(say: RenderContext, setup: Setup) -> str | None:
    """Every difference from the set, if there are any."""
    found = differences(say, setup)
    return "✏️ " + facts(*found) if found else None


def length(say: RenderContext, rules: Rules, seats: int) -> str:
    """What ends the match."""
    if rules.rounds:
        return say.plural("{count} round", "{count} rounds", rules.rounds)
    if rules.countdown:
        return say("First to win {count} rounds", count=COUNTDOWN_FROM)
    if rules.lowest_wins:
        return say("Until someone has {target} points", target=rules.target_for(seats))
    return say("First to {target} points", target=rules.target_for(seats))


def auto_play(say: RenderContext, setup: Setup) -> str:
    """Which turns are played for people."""
    return say("Auto-play: {turns}", turns=say(AUTO_PLAY_NAMES[setup.auto_play]))


def seats_with(table: TableView, guests: int = 0) -> int:
    """How many would be dealt in, if so many more sat down and nobody were left alone."""
    seats = min(MAX_PLAYERS, len(table.seats) + guests)
    while seats > len(table.seats) and not table.setup.rules.can_deal(seats):
        seats -= 1
    return max(MIN_PLAYERS, seats)


def estimate(say: RenderContext, table: TableView, setup: Setup, guests: int = 0) -> str:
    """How long eight matches in ten would take. An empty seat is taken to be a person's."""
    seats = seats_with(table, guests)
    people = seats - sum(bool(seat.level) for seat in table.seats)
    hours = (*table.hours_ahead, *[None] * people)[:people]
    shortest, _, longest = match_length(setup, hours, seats)
    unit = next((unit for unit in (DAY, HOUR) if longest >= 2 * unit), MINUTE)
    least, most = round(shortest / unit), max(1, round(longest / unit))
    if unit == DAY:
        span = say.plural("{count} day", "{count} days", most)
    elif unit == HOUR:
        span = say.plural("{count} hour", "{count} hours", most)
    else:
        span = say.plural("{count} minute", "{count} minutes", most)
    if 0 < least < most:
        return say("Takes {least}–{span}", least=least, span=span)
    return say("Takes up to {span}", span=span)
