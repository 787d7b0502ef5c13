"""A club's settings, and what its results channel is told."""

from collections.abc import Sequence

from bot.features.club.audience import Restriction
from bot.features.club.model import Club
from bot.games.refusals import WordedRefusal
from bot.games.seats import Standing
from bot.games.views import TableView
from bot.render.confirmation import confirmation
from bot.render.context import RenderContext
from bot.render.names import mention, seat_name, when
from bot.render.refusals import explain
from bot.render.screen import Panel, Screen, action_id, facts, lines, paragraphs

CHANNELS_NAMED = 5
DENIED_NAMED = 10


def result_line(say: RenderContext, table: TableView) -> Screen:
    """A finished match in one line: the order, the totals and where it was played."""
    order = [_standing(say, table, standing) for standing in table.standings]
    match = say("Match #{number}", number=table.id)
    return Screen(facts(*order, f"<#{table.place.channel_id}>", match))


def role_not_passed(say: RenderContext, cause: WordedRefusal | None = None) -> Screen:
    """The public news that the champion's role stays put, with any cause that all may know."""
    if cause:
        return Screen("⚠️ " + explain(say, cause))
    return Screen(
        "⚠️ "
        + say("I couldn't pass on the champion's role. `/crazy8-admin club` tells a moderator why.")
    )


def role_question(say: RenderContext, role_id: int) -> Screen:
    """Ask a moderator to vouch for a role that the bot can't check everywhere."""
    question = say(
        "Some channels are hidden from me, so I can't check what {role} may do in them. Anyone "
        "can win it. Is it safe: does it give no moderating power in any private channel?",
        role=f"<@&{role_id}>",
    )
    return confirmation(say, question, say("It is safe"), action_id("champion-yes", role_id))


def club_screen(
    say: RenderContext,
    club: Club,
    problems: Sequence[WordedRefusal],
    unannounced: Sequence[Restriction],
) -> Screen:
    """Each setting with what it does, under whatever now keeps one from working."""
    left_out = _left_out(say, unannounced) if club.results_channel_id else None
    text = paragraphs(
        (lines(_results(say, club), left_out), _seasons(say, club), _champion(say, club))
    )
    warnings = lines(*(f"⚠️ {explain(say, problem)}" for problem in problems))
    return Screen(warnings, [Panel(say("Club settings"), text)])


def _standing(say: RenderContext, table: TableView, standing: Standing) -> str:
    seat = table.seats[standing.seat]
    name = seat_name(say, seat)
    no_win = any(one.seat == standing.seat and one.no_gain for one in table.verdicts)
    if standing.place == 1 and not no_win:
        name = f"🥇\u00a0**{name}**"
    # Whoever left places last whatever their total, which would look like a mistake.
    return f"{name}\u00a0({say('left')})" if seat.left else f"{name}\u00a0{standing.total}"


def _results(say: RenderContext, club: Club) -> str:
    name = say("Results channel")
    if club.results_channel_id is None:
        return _setting(name, say("Off"), say("`results` names a channel for results and podiums."))
    return _setting(
        name,
        f"<#{club.results_channel_id}>",
        say(
            "It gets each match between people and each podium, "
            "except from channels that not everyone can see."
        ),
    )


def _left_out(say: RenderContext, channels: Sequence[Restriction]) -> str:
    more = len(channels) - CHANNELS_NAMED
    return lines(
        *(
            "⚠️ " + _why_left_out(say, one, f"<#{one.channel_id}>")
            for one in channels[:CHANNELS_NAMED]
        ),
        say.plural("…and {count} more", "…and {count} more", more) if more > 0 else None,
    )


def _why_left_out(say: RenderContext, restricted: Restriction, channel: str) -> str:
    denied = ["@everyone"] if restricted.everyone else []
    denied += [f"<@&{role_id}>" for role_id in restricted.role_ids]
    denied += map(mention, restricted.member_ids)
    if not denied:
        return say("No results from {channel}: it is age-restricted.", channel=channel)
    return say(
        "No results from {channel}: **View Channel** is off there for {who}.",
        channel=channel,
        who=say.all_of(denied[:DENIED_NAMED]),
    )


def _seasons(say: RenderContext, club: Club) -> str:
    name = say("Monthly seasons")
    if club.season_ends_at is None:
        hint = say("`monthly_seasons` closes the season by itself each month.")
        return _setting(name, say("Off"), hint)
    hint = say("End of the season: {date}", date=when(club.season_ends_at, "f"))
    if club.results_channel_id is None:
        hint += " · " + say("Without a results channel, its winner won't be announced.")
    return _setting(name, say("On"), hint)


def _champion(say: RenderContext, club: Club) -> str:
    name = say("Champion's role")
    if club.role_id is None:
        return _setting(name, say("Off"), say("`champion` names a role for the latest winner."))
    hint = say("It passes to the winner of each season and tournament.")
    if club.restored:
        hint += " " + say("My records were restored from a backup, so check who else has it.")
    return _setting(name, f"<@&{club.role_id}>", hint)


def _setting(name: str, value: str, hint: str) -> str:
    return lines(facts(f"**{name}**", value), f"-# {hint}")
