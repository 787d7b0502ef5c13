"""`/crazy8-admin tournament`, and the buttons of a sign-up and of the standings."""

import asyncio

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.commands import options
from bot.commands.boundary import answered
from bot.commands.buttons import ButtonRoute, UserId
from bot.commands.context import InteractionContext
from bot.delivery import permissions
from bot.games.naming import look_of
from bot.games.place import Place
from bot.games.setup import HouseRules, Pace, SetupOverrides
from bot.locales import later
from bot.render.confirmation import confirmation
from bot.render.names import plain
from bot.render.screen import Button, Screen, action_id, lines
from bot.tournaments import private_screens, refusals, sign_up
from bot.tournaments.model import Terms, Tournament
from bot.tournaments.public_screens import start_time
from bot.tournaments.service import TournamentService
from bot.tournaments.start_times import read_start


@app_commands.command(description=later("Open the sign-up for a tournament in this channel"))
@app_commands.describe(
    name=later("What to call it"),
    stages=later("How many matches everyone plays, each at a new table (3 unless set)"),
    rounds=later("How many rounds each match lasts (2 unless set)"),
    pace=later("How long a turn may take"),
    rules=later("The rule set"),
    starts=later("When it begins by itself, such as: friday 8pm, or: in 2 hours"),
    repeat=later("Hold it again every week"),
)
@app_commands.choices(pace=options.PACES, rules=options.RULE_SETS)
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
    setup, starts_at = defaults.setup.with_overrides(overrides), None
    if starts:
        starts_at = await asyncio.to_thread(read_start, starts, zone, say.language, context.now)
    terms = Terms(
        " ".join(name.split()), setup, stages, starts_at, repeat, zone if repeat else None
    )
    await context.feature(TournamentService).open(terms, place, context.user_id)
    await context.tell(
        lines(
            say("The sign-up is open. To play yourself, press **Enter** there."),
            start_time(say, starts_at)
            if starts_at
            else say("Press **Begin** when everyone is in, and I'll do the rest."),
            say("At this pace it takes days. For one evening, cancel it and give `pace:live`.")
            if setup.pace.spans_nights and not pace
            else None,
        )
    )


async def press_enter(context: InteractionContext, tournament_id: int) -> None:
    """Put the caller's name down."""
    await _visible(context, tournament_id)
    await context.enrol()
    await context.feature(TournamentService).enter(tournament_id, context.player)
    await context.tell(context.say("You're in. I'll send your hand when the cards are dealt."))


async def press_withdraw(context: InteractionContext, tournament_id: int) -> None:
    """Leave a sign-up at once, but ask first where there is no way back."""
    say, found = context.say, await _visible(context, tournament_id)
    sign_up.entrant_of(found, context.user_id)
    if found.signing_up:
        await confirm_withdraw(context, tournament_id)
        return
    question = say(
        "Withdraw from **{tournament}**? You keep your points and finish any match that you are "
        "in, but you won't be seated again.",
        tournament=plain(found.terms.name),
    )
    target = action_id("withdraw-yes", tournament_id)
    await context.add(confirmation(say, question, say("Withdraw"), target))


async def confirm_withdraw(context: InteractionContext, tournament_id: int) -> None:
    """Withdraw the caller."""
    await context.feature(TournamentService).withdraw(tournament_id, context.user_id)
    await context.show(Screen(context.say("You have withdrawn.")))


async def press_begin(context: InteractionContext, tournament_id: int) -> None:
    """Begin at once, but ask first if people have been promised a later start."""
    say, found = context.say, await _visible(context, tournament_id)
    if not (found.signing_up and found.terms.starts_at):
        await confirm_begin(context, tournament_id)
        return
    sign_up.require_organiser(found, context.user_id, moderator=_moderates(context))
    question = lines(
        say(
            "Begin **{tournament}** now, ahead of its time? That closes the sign-up.",
            tournament=plain(found.terms.name),
        ),
        start_time(say, found.terms.starts_at),
    )
    target = action_id("begin-yes", tournament_id)
    await context.add(confirmation(say, question, say("Begin"), target))


async def confirm_begin(context: InteractionContext, tournament_id: int) -> None:
    """Close the sign-up and deal the first stage."""
    await _visible(context, tournament_id)
    service = context.feature(TournamentService)
    await service.begin(tournament_id, context.user_id, moderator=_moderates(context))
    await context.show(Screen(context.say("It has begun. I'm seating the first stage now.")))


async def press_cancel(context: InteractionContext, tournament_id: int) -> None:
    """Ask before cancelling."""
    say, found = context.say, await _visible(context, tournament_id)
    sign_up.require_organiser(found, context.user_id, moderator=_moderates(context))
    question = lines(
        say("Call off **{tournament}**, with no result?", tournament=plain(found.terms.name)),
        say("Its running matches end too.") if found.stage else None,
        say("It won't repeat.") if found.terms.weekly and not found.stage else None,
        say("Next week's sign-up has its own **Cancel**.") if found.repeats else None,
    )
    target = action_id("call-off-yes", tournament_id)
    await context.add(confirmation(say, question, say("Call it off"), target, say("Keep it")))


async def confirm_cancel(context: InteractionContext, tournament_id: int) -> None:
    """Cancel the tournament."""
    await _visible(context, tournament_id)
    service = context.feature(TournamentService)
    await service.cancel(tournament_id, context.user_id, moderator=_moderates(context))
    await context.show(Screen(context.say("The tournament is called off.")))


async def press_standings(context: InteractionContext, tournament_id: int) -> None:
    """Show the standings, open at the caller's place."""
    found = await _visible(context, tournament_id)
    await context.add(private_screens.standings(context.say, found, context.user_id))


async def turn_standings(
    context: InteractionContext, tournament_id: int, page: int, word: str
) -> None:
    """Show another page of the standings."""
    found = await _visible(context, tournament_id)
    await context.show(private_screens.standings(context.say, found, context.user_id, page))


async def show_placings(context: InteractionContext, whose: UserId, page: int, word: str) -> None:
    """List someone's finished tournaments in this server or, by DM, all of the caller's own."""
    context.services.limits.reports.spend(context.user_id)
    user_id = context.user_id if context.in_dm else whose
    found = await context.feature(TournamentService).placings(user_id, context.interaction.guild_id)
    own = user_id == context.user_id
    seen = [one for one in found if own or not _is_hidden(context, one.channel_id)]
    await context.show(private_screens.placings(context.say, seen, user_id, page))


async def open_tournaments(context: InteractionContext) -> list[Button]:
    """Links to the server's sign-ups and standings, which talk in their channel soon buries."""
    if context.in_dm:
        return []
    found = await context.feature(TournamentService).open_in(context.guild_id)
    seen = [one for one in found if not _is_hidden(context, one.tournament.place.channel_id)]
    return private_screens.links(seen, context.user_id)


async def remove_entrant(context: InteractionContext, user_id: int) -> list[str]:
    """Take a person out of the open tournaments of a moderator's channel, and name those."""
    service, names = context.feature(TournamentService), []
    for stored in await service.open_in(context.guild_id):
        found = stored.tournament
        here = found.place.channel_id == context.interaction.channel_id
        if here and found.find_entrant(user_id) is not None:
            await service.remove(found.id, context.user_id, user_id)
            names.append(found.terms.name)
    return names


async def _visible(context: InteractionContext, tournament_id: int) -> Tournament:
    """A tournament that the caller is in, or that is held where they can see it."""
    context.services.limits.reports.spend(context.user_id)
    found = await context.feature(TournamentService).get(tournament_id)
    entered = found.find_entrant(context.user_id) is not None
    here = found.place.guild_id == context.interaction.guild_id
    in_view = here and not _is_hidden(context, found.place.channel_id)
    if not (in_view or (entered and (here or context.in_dm))):
        raise refusals.NoSuchTournament
    return found


def _is_hidden(context: InteractionContext, channel_id: int) -> bool:
    """Whether the caller may not view a channel. One that is deleted hides nothing."""
    guild, member = context.interaction.guild, context.interaction.user
    channel = guild.get_channel(channel_id) if guild else None
    if channel is None or not isinstance(member, discord.Member):
        return False
    return not channel.permissions_for(member).view_channel


def _moderates(context: InteractionContext) -> bool:
    return context.interaction.permissions.manage_guild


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


BUTTONS = (
    ButtonRoute("enter", press_enter),
    ButtonRoute("withdraw", press_withdraw),
    ButtonRoute("withdraw-yes", confirm_withdraw),
    ButtonRoute("begin", press_begin),
    ButtonRoute("begin-yes", confirm_begin),
    ButtonRoute("call-off", press_cancel),
    ButtonRoute("call-off-yes", confirm_cancel),
    ButtonRoute("standings", press_standings),
    ButtonRoute("standings-page", turn_standings),
    ButtonRoute("tournaments", show_placings),
)
