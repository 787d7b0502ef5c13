"""Seeing one's hand and making moves."""

from contextlib import suppress
from typing import Any

from discord import app_commands

from bot.commands import move_parser, options, private_hand
from bot.commands.interaction import game_lookup
from bot.commands.interaction.boundary import Commands, answered
from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import InteractionContext
from bot.commands.quiet_offer import offering_quiet_hours
from bot.commands.suggestions import suggest_cards
from bot.delivery.player_screen import player_screen, retired_screen, summary_screen
from bot.games import events, moves, pauses, refusals
from bot.games.moves import MoveReader
from bot.outbox.record import MessageKind
from bot.render.games import which_game
from bot.render.preferences import dm_advice
from bot.render.refusals import explain
from bot.render.screen import Screen, lines, move_id
from bot.service.pipeline import Changed
from engine.moves import DRAW, MOVES, PASS, DeclareSuit, Move
from engine.refusals import Refusal
from engine.views import SeatView


@app_commands.command(description="Play a card")
@app_commands.describe(
    card="The card, such as QH or queen of hearts", suit="The suit that a wild card calls"
)
@app_commands.choices(suit=options.SUITS)
@app_commands.autocomplete(card=suggest_cards)
@answered
async def play(
    context: InteractionContext,
    card: app_commands.Range[str, 1, move_parser.LONGEST_TEXT],
    suit: str | None = None,
) -> None:
    def read(view: SeatView) -> Move:
        return move_parser.with_suit(view, move_parser.read_for(context.say, view, card), suit)

    await _move_by_command(context, read)


@app_commands.command(description="Draw from the stock")
@answered
async def draw(context: InteractionContext) -> None:
    await _move_by_command(context, lambda view: DRAW)


@app_commands.command(name="pass", description="End your turn without playing")
@answered
async def pass_turn(context: InteractionContext) -> None:
    await _move_by_command(context, lambda view: PASS)


@app_commands.command(name="declare-suit", description="Call the suit for your wild card")
@app_commands.describe(suit="The suit that a wild card calls")
@app_commands.choices(suit=options.SUITS)
@answered
async def declare_suit(context: InteractionContext, suit: str) -> None:
    await _move_by_command(context, lambda view: DeclareSuit(move_parser.read_suit(suit)))


@app_commands.command(description="See your cards, privately")
@answered
async def hand(context: InteractionContext) -> None:
    await game_lookup.for_game_meant(context, "hand", press_hand, prefer_waiting=True)


async def press_hand(context: InteractionContext, game_id: int, note: str | None = None) -> None:
    """Show the caller's hand as it is now."""
    user_id = context.user_id
    async with private_hand.ending_if_over(context, game_id):
        changed = await context.change(
            game_id, lambda game: game.seat_with_cards(user_id), watching=True
        )
        await show_hand(context, changed, note)


async def press_move(context: InteractionContext, game_id: int, step: int, notation: str) -> None:
    """Make the move on a button."""
    if notation not in MOVES:
        raise refusals.UnknownButton
    async with private_hand.ending_if_over(context, game_id):
        await _move(context, game_id, lambda view: MOVES[notation], step)


async def choose_move(
    context: InteractionContext, game_id: int, step: int, menu: int, notation: str
) -> None:
    """Make the move chosen from one of the menus that hold a very large hand's cards."""
    await press_move(context, game_id, step, notation)


async def press_back(context: InteractionContext, game_id: int) -> None:
    """Take one's seat back from the computer."""
    user_id = context.user_id
    changed = await context.change(
        game_id, lambda g: pauses.come_back(g, user_id, context.now), watching=True
    )
    await show_hand(context, changed, context.say("Welcome back!"))


async def press_forced(context: InteractionContext, game_id: int) -> None:
    """Have forced turns played at once, starting with this one."""
    await context.update_person(play_forced=True)
    say = context.say
    note = say("I'll play your forced turns from now on. `/crazy8 settings` turns that off.")
    await press_hand(context, game_id, note)


async def press_obvious(context: InteractionContext, game_id: int) -> None:
    """Have turns that only choose within one suit played while the person isn't looking."""
    note = context.say(
        "While you're away from a table, I'll play your dearest card whenever all that fit are of "
        "one suit. `/crazy8 settings` turns that off."
    )
    # Sitting down first keeps this turn for them, now that they are looking at it.
    await context.change(game_id, lambda g: g.seat_with_cards(context.user_id), watching=True)
    await context.update_person(play_obvious=True)
    await press_hand(context, game_id, note)


async def show_hand(
    context: InteractionContext,
    changed: Changed[Any],
    note: str | None = None,
    *,
    after_move: bool = False,
) -> None:
    """Answer with the caller's hand, which is then kept up to date."""
    say, person, game, outbox = context.say, context.person, changed.game, changed.outbox
    if game.place.is_private:
        await private_hand.show(context, game, note, after_move=after_move)
        return
    if game.status.over:
        sending = outbox.notice_to(person.id)
        if context.on_dm and sending and sending.kind is MessageKind.END:
            screen = retired_screen(say, game, person, outbox)
        else:
            screen = await _hand_screen(context, changed, after_move=after_move)
        await context.show(screen.under(note))
        return
    # In a DM a round's summary takes the hand's place, and the new hand follows below it.
    summary = context.on_dm and any(isinstance(e, events.RoundScored) for e in changed.events)
    advise = person.dm_notices and person.dm_refused_at and not person.dm_explained
    with context.services.open_hands.opening(
        context.interaction, game, outbox, is_dm=context.on_dm, shows_summary=summary
    ):
        if summary:
            screen = summary_screen(say, game, person)
        else:
            screen = await _hand_screen(context, changed, after_move=after_move)
        await context.show(screen.under(lines(note, dm_advice(say) if advise else None)))
    if advise:
        with suppress(Refusal):
            await context.preferences.amend_person(person.id, dm_explained=True)


async def _hand_screen(
    context: InteractionContext, changed: Changed[Any], *, after_move: bool
) -> Screen:
    screen = player_screen(
        context.say,
        changed.game,
        context.person,
        by_dm=context.in_dm,
        after_move=after_move,
        missing_permissions=changed.outbox.missing_permissions,
    )
    if len(changed.game.user_ids) > 1 and not context.on_private_message:
        # Whoever took their seat before the pace was slow, or under 1.0, has had no offer yet.
        return await offering_quiet_hours(context, changed.game, screen)
    return screen


async def _move_by_command(context: InteractionContext, read: MoveReader) -> None:
    games = await game_lookup.games_to_move_in(context)
    if not games:
        await _move(context, await game_lookup.require_game_here(context), read)
        return
    if len(games) == 1:
        await _move(context, games[0].id, read)
        return
    choices, refusal = [], None
    for listing in games:
        try:
            view = moves.hand_of(await context.games.get(listing.id), context.user_id)
            with refusals.about_move(view):
                choices.append((listing, move_id(listing.id, view.public.step, read(view))))
        except Refusal as error:
            refusal = error
    if refusal and not choices:
        raise refusal
    await context.add(which_game(context.say, choices))


async def _move(
    context: InteractionContext, game_id: int, read: MoveReader, step: int | None = None
) -> None:
    say, player, in_channel = context.say, context.player, not context.in_dm
    changed = await context.change(
        game_id,
        lambda g: moves.take_turn(g, player, read, context.now, step=step, in_channel=in_channel),
        watching=True,
    )
    if refusal := changed.value.refusal:
        context.services.limits.refusals.spend(context.user_id)
        welcome = say("Welcome back!") if changed.value.came_back else None
        await show_hand(context, changed, lines(welcome, explain(say, refusal)))
    else:
        await show_hand(context, changed, after_move=True)


COMMANDS: Commands = (play, draw, pass_turn, declare_suit, hand)
BUTTONS = (
    ButtonRoute("move", press_move),
    ButtonRoute("pick", choose_move),
    ButtonRoute("hand", press_hand),
    ButtonRoute("back", press_back),
    ButtonRoute("forced", press_forced),
    ButtonRoute("obvious", press_obvious),
)
