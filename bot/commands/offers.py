"""Challenge, Rematch and Decline. Accepting either is joining its lobby."""

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary

import discord
from discord import app_commands

from bot.commands import opening
from bot.commands.interaction.boundary import answered
from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import InteractionContext
from bot.commands.joining import press_join, seated
from bot.commands.playing import press_hand
from bot.commands.table_request import TableRequest
from bot.games import departures, naming, offers, refusals
from bot.games.game import Game
from bot.games.status import Ending, Status
from bot.games.views import table_view
from bot.locales import translatable
from bot.render.offers import waiting_screen
from bot.service.games import Caller
from bot.service.pipeline import Changed

MOST_REMATCHES_FOLLOWED = 20
"""How far an old match's button leads along its rematches, in search of the latest."""
_offering: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
"""A lock for each channel, so that two players who both tap Rematch make one table."""


@app_commands.context_menu(name=translatable("Challenge"))
@app_commands.guild_only()
@answered
async def challenge(context: InteractionContext, member: discord.Member) -> None:
    if member.bot or member.id == context.user_id:
        raise refusals.NotAPerson
    rival = naming.player(member.id, member.display_name, member.name)
    place, missing = await opening.place_here(context)
    theirs = await context.games.of_person(context.user_id)
    if any(game.guests.kept_for(rival.id) for game in theirs):
        raise refusals.AlreadyChallenged(rival.name)
    setup = await context.services.saved_rules.last_hosted(context.user_id)
    setup = setup or await context.usual_setup()
    game = offers.challenge(place, context.player, rival, setup, context.now)
    _count_asking(context, rival.id)
    await opening.admit_host(context)
    await opening.clear_idle_table(context, TableRequest(setup))
    await seated(context, await _add(context, game, missing))


async def offer_rematch(context: InteractionContext, last: Game) -> None:
    """Offer a rematch, or take up the one that has been offered or dealt already."""
    async with _offering.setdefault(last.place.channel_id, asyncio.Lock()):
        last, rematch = await _latest(context, await context.games.get(last.id))
        changed = None if rematch else await _open_rematch(context, last)
    if changed:
        await seated(context, changed)
    elif rematch and context.user_id not in rematch.staying_ids:
        await press_join(context, rematch.id)
    elif rematch and (offer := rematch.guests.offer):
        await context.add(waiting_screen(context.say, table_view(rematch), offer))
    elif rematch:
        context.keep_answer()
        await press_hand(context, rematch.id)


async def press_refuse(context: InteractionContext, game_id: int) -> None:
    """Decline an offer. For the person who made it, that is withdrawing it."""
    user_id = context.user_id

    def refuse(game: Game) -> None:
        if game.status is Status.LOBBY and user_id in game.staying_ids:
            departures.leave(game, user_id, context.now)
        else:
            offers.decline(game, user_id, context.now)

    await context.change(game_id, refuse)
    await context.tell(context.say("You won't be in that match."))


async def _latest(context: InteractionContext, last: Game) -> tuple[Game, Game | None]:
    """The latest finished match in a run of rematches, and the open one that follows it."""
    with suppress(refusals.NoSuchGame, refusals.GameUnreadable):
        for _ in range(MOST_REMATCHES_FOLLOWED):
            following = await context.games.get(last.rematch_id) if last.rematch_id else None
            if following and not following.status.over:
                return last, following
            if not (following and offers.may_offer_rematch(following, context.user_id)):
                break
            last = following
    # A crash can come between storing a rematch and telling the last match its id.
    here = await context.games.shown_in(last.place.guild_id or 0, last.place.channel_id)
    return last, next((game for game in here if game.rematch_of == last.id), None)


async def _open_rematch(context: InteractionContext, last: Game) -> Changed[None]:
    user_id = context.user_id
    missing: tuple[str, ...] = ()
    game = offers.rematch(last, user_id, context.now)
    if last.place.channel_id == context.interaction.channel_id:
        game.place, missing = await opening.place_here(context)
        await opening.clear_idle_table(context, TableRequest(game.setup, game.computer_levels))
    elif last.ending is Ending.CHANNEL_GONE or await context.services.api.has_left_server(
        last, user_id
    ):
        raise refusals.PlaceGone
    _count_asking(context, last.id)
    await opening.admit_host(context, last.place.guild_id)
    changed = await _add(context, game, missing)
    await context.change(last.id, lambda last: setattr(last, "rematch_id", changed.game.id))
    return changed


async def _add(context: InteractionContext, game: Game, missing: tuple[str, ...]) -> Changed[None]:
    """Store an offer. In a busy channel it is shown beside the game that holds the channel."""
    await context.end_holiday()
    caller = Caller(context.user_id, watching=not context.in_dm)
    try:
        return await context.games.add(game.copy(), missing, caller)
    except refusals.ChannelTaken:
        game.shares_channel = True
        return await context.games.add(game, missing, caller)


def _count_asking(context: InteractionContext, whom: int) -> None:
    """Bound how often one person can ask another, or the players of one match."""
    try:
        context.services.limits.offers.spend(hash((context.user_id, whom)))
    except refusals.TooFast as too_fast:
        raise refusals.AskedTooOften(too_fast.until) from None


BUTTONS = (ButtonRoute("refuse", press_refuse),)
