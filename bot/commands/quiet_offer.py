"""Offering quiet hours at a person's first slow game, and the form that sets them."""

from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import InteractionContext
from bot.commands.preferences import save_typed
from bot.games.game import Game
from bot.games.refusals import StorageUnavailable
from bot.render.quiet_hours import quiet_form, with_offer
from bot.render.screen import Screen


async def offering_quiet_hours(context: InteractionContext, game: Game, answer: Screen) -> Screen:
    """A private answer to one of a game's players, with the offer if it is due."""
    person = context.person
    if person.quiet_offered or person.quiet or not game.setup.pace.spans_nights:
        return answer
    if game.status.over or not (offered := with_offer(context.say, answer)):
        return answer
    try:
        await context.update_person(quiet_offered=True)
    except StorageUnavailable:
        return answer
    context.services.open_hands.keep_quiet_hours_offer(game.id, person.id)
    return offered


async def press_quiet(context: InteractionContext, in_place: int) -> None:
    """Open the form. Its answer replaces the clicked message only if that is `in_place`."""
    await context.ask(quiet_form(context.say, context.person, in_place=bool(in_place)))


async def submit_quiet(context: InteractionContext, in_place: int, place: str, span: str) -> None:
    """Save the form."""
    screen = await save_typed(context, {}, span, place)
    await (context.show if in_place else context.add)(screen)


BUTTONS = (ButtonRoute("quiet", press_quiet), ButtonRoute("quiet-form", submit_quiet))
