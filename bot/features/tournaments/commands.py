"""`/crazy8-admin tournament`, and a tournament's part in `games`."""

import asyncio
from dataclasses import replace

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.commands import options
from bot.commands.interaction.boundary import answered
from bot.commands.interaction.context import InteractionContext
from bot.delivery import permissions
from bot.features.tournaments import private_screens, refusals
from bot.features.tournaments.model import Terms
from bot.features.tournaments.service import TournamentService
from bot.features.tournaments.start_times.autocomplete import suggest_starts
from bot.features.tournaments.start_times.labels import start_label
from bot.features.tournaments.start_times.reading import read_start
from bot.features.tournaments.wording import start_time
from bot.games.naming import look_of
from bot.games.place import Place
from bot.games.setup import HouseRules, Pace, SetupOverrides
from bot.render.screen import Button, lines


@app_commands.command(description="Open the sign-up for a tournament in this channel")
@app_commands.describe(
    name="What to call it",
    stages="How many matches everyone plays, each at a new table (3 unless set)",
    rounds="How many rounds each match lasts (2 unless set)",
    pace="How long a turn may take",
    rules="The rule set",
    starts="When it begins by itself, such as: friday 8pm, or: in 2 hours",
    repeat="Hold it again every week",
)
@app_commands.choices(pace=options.PACES, rules=options.RULE_SETS)
@app_commands.autocomplete(starts=suggest_starts)
@answered
async def tournament(
    context: InteractionContext,
    name: Range[str, 1, 50],
    stages: Range[int, 1, 10] = 3,
    rounds: options.Rounds = 2,
    pace: str | None = None,
    rules: str | None = None,
    starts: Range[str, 1, 100] | None = None,
    repeat: bool = False,
) -> None:
    say, zone = context.say, context.person.time_zone
    defaults = await context.preferences.server_defaults(context.guild_id)
    place = _place(context, defaults.language)
    if not look_of(name):
        raise refusals.NameMissing
    overrides = SetupOverrides(rules, Pace(pace) if pace else None, HouseRules(rounds=rounds))
    setup, start = defaults.setup.with_overrides(overrides), None
    if starts:
        start = await asyncio.to_thread(read_start, starts, zone, say.language, context.now)
    terms = Terms(" ".join(name.split()), setup, stages, start.moment if start else None, repeat)
    if start or repeat:
        minute = start.minute if start else None
        terms = replace(terms, time_zone=start.zone if start else zone, start_minute=minute)
    await context.feature(TournamentService).open(terms, place, context.user_id)
    await context.tell(
        lines(
            say("The sign-up is open. To play yourself, press **Enter** there."),
            start_time(say, start.moment)
            if start
            else say("Press **Begin** when everyone is in, and I'll do the rest."),
            f"-# {start_label(say.language, start)}" if start and start.zone else None,
            say("At this pace it takes days. For one evening, cancel it and give `pace:live`.")
            if setup.pace.spans_nights and not pace
            else None,
        )
    )


async def open_tournaments(context: InteractionContext) -> list[Button]:
    """Links to the server's sign-ups and standings, since chat soon pushes them out of sight."""
    if context.in_dm:
        return []
    found = await context.feature(TournamentService).open_in(context.guild_id)
    seen = [one for one in found if context.can_see(one.tournament.place.channel_id)]
    return private_screens.links(seen, context.user_id)


def _place(context: InteractionContext, language: str | None) -> Place:
    guild, channel = context.interaction.guild, context.interaction.channel
    if not (guild and isinstance(channel, discord.TextChannel)) or channel.is_news():
        raise refusals.NotATextChannel
    context.require_bot_in_server()
    held = context.interaction.app_permissions
    needed = (*permissions.missing(held, channel), *permissions.missing_for_threads(held))
    if missing := tuple(name for name in dict.fromkeys(needed) if name != "attach_files"):
        raise refusals.CannotHost(missing)
    return Place(
        guild.id, channel.id, guild.name or "", channel.name, context.table_language(language)
    )
