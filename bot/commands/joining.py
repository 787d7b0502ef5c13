"""Taking a seat, asking for one in a running match, and answering those who ask."""

from dataclasses import replace

from discord import app_commands

from bot.commands.interaction import game_lookup
from bot.commands.interaction.boundary import Commands, answered
from bot.commands.interaction.buttons import ButtonRoute, UserId
from bot.commands.interaction.context import InteractionContext
from bot.commands.playing import show_hand
from bot.commands.quiet_offer import offering_quiet_hours
from bot.commands.server_tables import other_tables, threads_with_room
from bot.commands.table_request import TableRequest
from bot.commands.threads import tables as threads
from bot.commands.threads.screens import ThreadOffer, offer_screen
from bot.games import joining, lobby
from bot.games.game import Game
from bot.games.refusals import NoGameHere, PlaceGone
from bot.games.views import table_view
from bot.outbox.record import Outbox
from bot.render.games import games_screen
from bot.render.names import person_name
from bot.render.news import late_start
from bot.render.offers import waiting_screen
from bot.render.refusals import explain
from bot.render.screen import Screen, lines
from bot.service.games import Caller
from bot.service.pipeline import Changed
from engine.refusals import TooManyPlayers


@app_commands.command(description="Take a seat at this channel's table")
@answered
async def join(context: InteractionContext) -> None:
    if (game_id := await game_lookup.game_here(context)) is not None:
        await press_join(context, game_id)
        return
    for event in context.services.channel_events:
        if await event.join(context):
            return
    here = context.interaction.channel_id or 0
    if lobbies := await threads_with_room(context, here):
        await context.add(offer_screen(context.say, Screen(), ThreadOffer(lobbies=lobbies)))
    elif nearby := [t for t in await other_tables(context) if t.place.parent_id == here]:
        note = context.say("This channel's games are in its threads. Use `/crazy8 join` in one.")
        await context.add(replace(games_screen(context.say, [], 0, nearby), text=note))
    else:
        raise NoGameHere


async def press_join(context: InteractionContext, game_id: int) -> None:
    """Take a seat in a lobby, accept an offer, or ask for a seat in a running match."""
    say = context.say
    await context.enrol()
    before = await context.games.get(game_id)
    if context.in_dm and await context.services.api.has_left_server(before, context.user_id):
        raise PlaceGone
    if before.guests.kept_for(context.user_id):
        await context.end_holiday()
    caller = Caller(context.user_id, watching=bool(before.guests.offer) and not context.in_dm)
    try:
        changed = await context.games.change(
            game_id, lambda game: lobby.join(game, context.player), caller
        )
    except TooManyPlayers as full:
        await threads.offer(context, Screen(explain(say, full)), TableRequest(before.setup))
        return
    if context.user_id in changed.game.user_ids:
        await seated(context, changed)
    else:
        asked = say(
            "I've asked the players. If one of them admits you, you're in from the next round."
        )
        await context.tell(lines(asked, late_start(say, before.setup.rules)))


async def seated(context: InteractionContext, changed: Changed[None]) -> None:
    """Answer someone who has just sat down, which may have set off the deal."""
    say, game = context.say, changed.game
    if game.checkpoint and not context.in_dm:
        await show_hand(context, changed)
        return
    if game.checkpoint:
        answer = Screen(say("Everyone is in, so the cards are dealt."))
    elif offer := game.guests.offer:
        answer = waiting_screen(say, table_view(game), offer)
    else:
        answer = Screen(say("You're in. I'll send your hand when the cards are dealt."))
    if context.on_dm:
        await context.add(answer)
    else:
        await welcome(context, game, changed.outbox, answer)


async def welcome(context: InteractionContext, game: Game, outbox: Outbox, answer: Screen) -> None:
    """Answer someone who sat down in a lobby. If the deal comes soon, it becomes their hand."""
    with context.services.open_hands.opening(context.interaction, game, outbox, is_dm=False):
        await context.add(await offering_quiet_hours(context, game, answer))


async def press_admit(context: InteractionContext, game_id: int, guest_id: UserId) -> None:
    """Let in someone who has asked."""
    changed = await context.change(game_id, lambda g: joining.admit(g, context.user_id, guest_id))
    name = person_name(context.say, changed.value.name)
    await context.show(Screen(context.say("{name} joins at the next deal.", name=name)))


async def press_decline(context: InteractionContext, game_id: int, guest_id: UserId) -> None:
    """Turn down someone who has asked."""
    changed = await context.change(game_id, lambda g: joining.decline(g, context.user_id, guest_id))
    name = person_name(context.say, changed.value.name)
    await context.show(Screen(context.say("{name} won't join this match.", name=name)))


COMMANDS: Commands = (join,)
BUTTONS = (
    ButtonRoute("join", press_join),
    ButtonRoute("admit", press_admit),
    ButtonRoute("decline", press_decline),
)
