"""The buttons of a sign-up and of the standings."""

from bot.commands.interaction.buttons import ButtonRoute, UserId
from bot.commands.interaction.context import InteractionContext
from bot.features.tournaments import private_screens, sign_up
from bot.features.tournaments.access import moderates, visible, would_be_entrant
from bot.features.tournaments.service import TournamentService
from bot.features.tournaments.wording import start_time
from bot.games import departures
from bot.render.confirmation import confirmation
from bot.render.names import plain
from bot.render.screen import Screen, action_id, lines


async def press_enter(context: InteractionContext, tournament_id: int) -> None:
    """Enter the caller in the tournament."""
    player = await would_be_entrant(context, tournament_id)
    await context.enrol()
    found = await context.feature(TournamentService).enter(tournament_id, player)
    # Opening everyone's DM at the deal would pass Discord's limit on new ones.
    context.services.api.dms.open_ahead(context.user_id)
    await context.add(private_screens.entered(context.say, found, context.person, context.now))


async def press_rules(context: InteractionContext, tournament_id: int) -> None:
    """Explain the points, and the rule for no-shows."""
    found = await visible(context, tournament_id)
    await context.add(private_screens.how_it_works(context.say, found))


async def press_withdraw(context: InteractionContext, tournament_id: int) -> None:
    """Withdraw the caller. Once the tournament has begun, ask them first."""
    say, found = context.say, await visible(context, tournament_id)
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
    await visible(context, tournament_id)
    await context.feature(TournamentService).withdraw(tournament_id, context.user_id)
    await context.show(Screen(context.say("You have withdrawn.")))


async def press_begin(context: InteractionContext, tournament_id: int) -> None:
    """Begin at once, but ask first if people have been promised a later start."""
    say, found = context.say, await visible(context, tournament_id)
    if not (found.signing_up and found.terms.starts_at):
        await _begin(context, tournament_id)
        return
    sign_up.require_organiser(found, context.user_id, moderator=moderates(context))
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
    """Begin ahead of time, having confirmed it."""
    await visible(context, tournament_id)
    await _begin(context, tournament_id)


async def _begin(context: InteractionContext, tournament_id: int) -> None:
    """Close the sign-up and deal the first stage."""
    service = context.feature(TournamentService)
    await service.begin(tournament_id, context.user_id, moderator=moderates(context))
    await context.show(Screen(context.say("It has begun. I'm seating the first stage now.")))


async def press_cancel(context: InteractionContext, tournament_id: int) -> None:
    """Ask before cancelling."""
    say, found = context.say, await visible(context, tournament_id)
    sign_up.require_organiser(found, context.user_id, moderator=moderates(context))
    own = await context.feature(TournamentService).match_of(tournament_id, context.user_id)
    question = lines(
        say("Call off **{tournament}**, with no result?", tournament=plain(found.terms.name)),
        say("Its running matches end too.") if found.stage else None,
        say("It won't repeat.") if found.terms.weekly and not found.stage else None,
        say("The next sign-up will open, and has its own **Cancel**.") if found.repeats else None,
        say("Your own match will count as your loss. Another moderator can cancel at no cost.")
        if own and departures.moderating_forfeits(own, context.user_id)
        else None,
    )
    target = action_id("call-off-yes", tournament_id)
    await context.add(confirmation(say, question, say("Call it off"), target, say("Keep it")))


async def confirm_cancel(context: InteractionContext, tournament_id: int) -> None:
    """Cancel the tournament."""
    await visible(context, tournament_id)
    service = context.feature(TournamentService)
    await service.cancel(tournament_id, context.user_id, moderator=moderates(context))
    await context.show(Screen(context.say("The tournament is called off.")))


async def press_standings(context: InteractionContext, tournament_id: int) -> None:
    """Show the standings, open at the caller's place."""
    found = await visible(context, tournament_id)
    await context.add(private_screens.standings(context.say, found, context.user_id, context.now))


async def turn_standings(
    context: InteractionContext, tournament_id: int, page: int, word: str
) -> None:
    """Show another page of the standings."""
    found = await visible(context, tournament_id)
    await context.show(
        private_screens.standings(context.say, found, context.user_id, context.now, page)
    )


async def show_placings(context: InteractionContext, whose: UserId, page: int, word: str) -> None:
    """List someone's finished tournaments in this server or, by DM, all of the caller's own."""
    context.services.limits.reports.spend(context.user_id)
    user_id = context.user_id if context.in_dm else whose
    found = await context.feature(TournamentService).placings.page(
        user_id,
        context.interaction.guild_id,
        page,
        lambda channel_id: user_id == context.user_id or context.can_see(channel_id),
    )
    await context.show(private_screens.placings(context.say, found, user_id))


BUTTONS = (
    ButtonRoute("enter", press_enter),
    ButtonRoute("tournament-rules", press_rules),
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
