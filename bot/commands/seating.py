"""`start`, `deal` and Rematch: opening a table and dealing its cards."""

import discord
from discord import app_commands

from bot.commands import busy_channel, offers, opening, options, solo
from bot.commands.hosting import invite_member, remember_hosted
from bot.commands.interaction import game_lookup
from bot.commands.interaction.boundary import Commands, answered
from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import InteractionContext
from bot.commands.joining import press_join, welcome
from bot.commands.playing import press_hand, show_hand
from bot.commands.table_request import A_BOT, TableRequest
from bot.commands.threads import tables as threads
from bot.commands.threads.screens import ThreadNotMade, ThreadsForbidden
from bot.games import hosting, lobby, refusals
from bot.games.game import Game
from bot.games.offers import may_offer_rematch
from bot.games.setup import Setup, SetupOverrides
from bot.games.solo import may_go_private
from bot.games.status import Status
from bot.games.views import table_view
from bot.render import position
from bot.render.host_panel import table_panel
from bot.render.refusals import explain
from bot.render.screen import Screen, lines
from engine.opponents import Level
from engine.rules import MAX_PLAYERS


@app_commands.command(description="Open a table here, change your lobby or, in a DM, play alone")
@app_commands.describe(
    computers="How many computer opponents to seat",
    level="How well computers play",
    invite="Someone to mention in the channel, with a button to join",
)
@app_commands.choices(level=options.LEVELS)
@options.with_setup_options
async def start(
    context: InteractionContext,
    overrides: SetupOverrides,
    computers: app_commands.Range[int, 0, MAX_PLAYERS - 1] | None = None,
    level: str | None = None,
    invite: discord.Member | discord.User | None = None,
) -> None:
    skill = Level(level) if level else None
    # Asking for a level is asking for an opponent.
    levels = (skill or Level.NORMAL,) * (bool(skill) if computers is None else computers)
    if context.in_dm:
        if invite:
            raise refusals.InviteInDm
        if computers == 0:
            raise refusals.NoOpponent
        await solo.play_alone(context, TableRequest(Setup().with_overrides(overrides), levels))
        return
    defaults = await context.preferences.server_defaults(context.guild_id)
    game = await _open_game(context)
    invited_id = None if invite is None else A_BOT if invite.bot else invite.id
    request = TableRequest(defaults.setup.with_overrides(overrides), levels, invited_id)
    if game is None or not _hosts(context, game):
        await _find_a_place(context, request, game, prefer_threads=defaults.threads)
    elif overrides != SetupOverrides() or computers is not None or skill:
        context.services.limits.announcements.spend(context.user_id)
        await context.change(
            game.id, lambda game: hosting.adjust(game, context.user_id, overrides, computers, skill)
        )
        updated = context.say("Your lobby is updated.")
        await context.tell(lines(updated, await invite_member(context, game.id, invite)))
    elif invited := await invite_member(context, game.id, invite):
        await context.tell(invited)
    else:
        note = context.say("This channel already has a game: your lobby.")
        await context.add(table_panel(context.say, table_view(game)).under(note))


@app_commands.command(description="Deal the cards and begin the match")
@answered
async def deal(context: InteractionContext) -> None:
    await press_deal(context, await game_lookup.require_game_here(context))


async def press_deal(context: InteractionContext, game_id: int) -> None:
    """Deal, and show the dealer their hand."""
    dealt = await context.change(
        game_id, lambda game: lobby.deal(game, context.user_id, context.now), watching=True
    )
    await show_hand(context, dealt)
    await remember_hosted(context, dealt.game)


async def press_rematch(context: InteractionContext, game_id: int) -> None:
    """Offer a match's players another. For anyone else, open a lobby with the same settings."""
    last = await context.games.get(game_id)
    if last.place.is_private:
        await solo.play_again(context, last)
        return
    here = last.place.channel_id == context.interaction.channel_id
    may_offer = may_offer_rematch(last, context.user_id) and last.traits.rematches
    if not (here or may_offer):
        raise refusals.NoSuchGame
    game, request = await _open_game(context) if here else None, solo.request_like(last)
    if game and context.user_id in game.staying_ids and game.checkpoint:
        await press_hand(context, game.id)
    elif game and game.status is Status.LOBBY and (not may_offer or _follows(game, last)):
        await press_join(context, game.id)
    elif may_offer:
        await offers.offer_rematch(context, last)
    elif game:
        await busy_channel.offer_other_ways(context, game, request)
    else:
        await _tell_opened(context, await opening.open_here(context, request))


async def _find_a_place(
    context: InteractionContext, request: TableRequest, game: Game | None, *, prefer_threads: bool
) -> None:
    """Open a table in a thread or in the channel or, if that holds a `game`, offer what is left."""
    why_no_thread = None
    if prefer_threads and threads.can_start_one_here(context):
        try:
            return await threads.open_in_thread(context, request)
        except ThreadsForbidden as refusal:
            why_no_thread = explain(context.say, refusal)
        except ThreadNotMade:
            pass
    if game:
        return await busy_channel.offer_other_ways(context, game, request)
    opened = await opening.open_here(context, request)
    invited = await opening.invite_guest(context, opened, request)
    await _tell_opened(context, opened, lines(invited, why_no_thread))
    return None


async def _open_game(context: InteractionContext) -> Game | None:
    """The channel's game, unless it will give way to a new one of the caller's."""
    if (game_id := await game_lookup.game_here(context)) is None:
        return None
    try:
        game = await context.games.get(game_id)
    except refusals.GameUnreadable:
        return None
    return None if may_go_private(game, context.user_id, context.now) else game


def _follows(game: Game, last: Game) -> bool:
    """Whether a lobby is one that a player of the last match has opened by hand."""
    return game.guests.offer is None and lobby.host_of(game).user_id in last.user_ids


def _hosts(context: InteractionContext, game: Game) -> bool:
    return game.status is Status.LOBBY and lobby.host_of(game).user_id == context.user_id


async def _tell_opened(context: InteractionContext, game: Game, note: str | None = None) -> None:
    stored = await context.games.stored(game.id)
    missing = stored.outbox.missing_permissions
    opened = context.say("Your table is open. Press **Deal** when everyone is in.")
    answer = Screen(lines(opened, note, position.lacking(context.say, missing)))
    await welcome(context, stored.game, stored.outbox, answer)


COMMANDS: Commands = (start, deal)
BUTTONS = (
    ButtonRoute("deal", press_deal),
    ButtonRoute("rematch", press_rematch),
    ButtonRoute("close", busy_channel.press_close),
    ButtonRoute("thread", threads.press_thread),
)
