"""Seeing one's hand and making moves."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from discord import app_commands

from bot.commands import finding, options, reading
from bot.commands.boundary import Commands, answered
from bot.commands.buttons import Action
from bot.commands.call import Call
from bot.commands.suggestions import suggest_cards
from bot.delivery.private import private_screen
from bot.locales import later
from bot.render import summaries
from bot.render.games import which_game
from bot.render.hand import receipt
from bot.render.position import hand_button
from bot.render.preferences import dm_advice
from bot.render.refusals import explain
from bot.render.screen import Screen, lines, move_id
from bot.tables import moves, outbox, pauses, refusals
from bot.tables.game import Game
from bot.tables.views import table_view
from engine.cards import EIGHTS
from engine.moves import DRAW, MOVES, PASS, DeclareSuit, Move, PlayCard
from engine.refusals import Refusal


@app_commands.command(description=later("Play a card"))
@app_commands.describe(
    card=later("The card, such as QH or queen of hearts"),
    suit=later("The suit that an eight calls"),
)
@app_commands.choices(suit=options.SUITS)
@app_commands.autocomplete(card=suggest_cards)
@answered
async def play(
    call: Call, card: app_commands.Range[str, 1, reading.LONGEST_TEXT], suit: str | None = None
) -> None:
    def read(game: Game) -> Move:
        view = moves.hand_of(game, call.user_id)
        call.rules = view.public.rules
        move = reading.read_for(call.say, view, card)
        if suit is None or not isinstance(move, PlayCard):
            return move
        called = reading.read_suit(suit)
        if move.suit not in (None, called):
            raise refusals.TwoSuits
        # `card:QH suit:hearts` only repeats the card's own suit.
        redundant = move.card not in EIGHTS and called is move.card.suit
        return move if redundant else PlayCard(move.card, called)

    await _command(call, read)


@app_commands.command(description=later("Draw from the stock"))
@answered
async def draw(call: Call) -> None:
    await _command(call, lambda game: DRAW)


@app_commands.command(name="pass", description=later("End your turn without playing"))
@answered
async def pass_turn(call: Call) -> None:
    await _command(call, lambda game: PASS)


@app_commands.command(name="declare-suit", description=later("Call the suit for your eight"))
@app_commands.describe(suit=later("The suit that an eight calls"))
@app_commands.choices(suit=options.SUITS)
@answered
async def declare_suit(call: Call, suit: str) -> None:
    await _command(call, lambda game: DeclareSuit(reading.read_suit(suit)))


@app_commands.command(description=later("See your cards, privately"))
@answered
async def hand(call: Call) -> None:
    await finding.at_table(call, "hand", press_hand)


async def press_hand(call: Call, game_id: int, note: str | None = None) -> None:
    """Show the caller's hand as it is now."""
    game = await call.change(game_id, lambda game: game.seat_in_match(call.user_id), watching=True)
    await show_hand(call, game, note)


async def press_move(call: Call, game_id: int, step: int, notation: str) -> None:
    """Make the move on a button."""
    if notation not in MOVES:
        raise refusals.UnknownButton
    await _move(call, game_id, lambda game: MOVES[notation], step)


async def press_back(call: Call, game_id: int) -> None:
    """Take one's seat back from the computer."""
    await show_hand(call, await _come_back(call, game_id), call.say("Welcome back!"))


async def press_forced(call: Call, game_id: int) -> None:
    """Have forced turns played at once, starting with this one."""
    await call.update_person(play_forced=True)
    note = call.say("I'll play your forced turns from now on. `/crazy8 settings` turns that off.")
    await press_hand(call, game_id, note)


async def show_hand(
    call: Call, game: Game, note: str | None = None, *, after_move: bool = False
) -> None:
    """Answer with the caller's hand, which in a channel then keeps itself fresh."""
    person = call.person
    advise = person.dm_notices and person.dm_refused_at and not person.dm_explained
    note = lines(note, dm_advice(call.say) if advise else None)
    screen = private_screen(
        call.say, game, person, by_dm=call.in_dm, note=note, after_move=after_move
    )
    await call.show(screen)
    if not call.in_dm and not game.status.over:
        await call.services.open_hands.watch(call.interaction, game)
    with suppress(Refusal):
        if game.answer_due and person.id == game.waiting_on and person.id in game.owed:
            turn = game.timed_turn
            await call.dealer.change(game.id, lambda game: outbox.seen(game, person.id, turn))
        if advise:
            await call.dealer.people.amend(person.id, dm_explained=True)


async def _command(call: Call, read: Callable[[Game], Move]) -> None:
    if not call.in_dm:
        await _move(call, await finding.require_game_here(call), read)
        return
    games = await finding.games_to_move_in(call)
    if len(games) == 1:
        await _move(call, games[0].id, read)
        return
    choices, refusal = [], None
    for listing in games:
        try:
            game = await call.dealer.games.get(listing.id)
            choices.append((listing, move_id(game.id, game.match.step, read(game))))
        except Refusal as error:
            refusal = error
    if refusal and not choices:
        raise refusal
    await call.add(which_game(call.say, choices))


async def _move(
    call: Call, game_id: int, read: Callable[[Game], Move], step: int | None = None
) -> None:
    recap_before = None

    def use_case(game: Game) -> None:
        nonlocal recap_before
        recap_before = game.recaps[-1:]
        moves.check_turn(game, call.user_id, step)
        moves.play(game, read(game), call.now)
        if not call.in_dm:
            moves.seen_in_channel(game, call.player, call.now)

    try:
        game = await call.change(game_id, use_case, watching=True)
    except refusals.OldButton as refusal:
        call.services.limits.refusals.spend(call.user_id)
        await press_hand(call, game_id, explain(call.say, refusal, call.rules))
    except refusals.SeatHeld:
        # Any move command ends an absence, even one that is then refused.
        back = await _come_back(call, game_id)
        try:
            await _move(call, game_id, read, step)
        except Refusal as refusal:
            why = explain(call.say, refusal, call.rules)
            await show_hand(call, back, lines(call.say("Welcome back!"), why))
    else:
        await _answer_move(call, game, round_ended=game.recaps[-1:] != recap_before)


async def _answer_move(call: Call, game: Game, *, round_ended: bool) -> None:
    seat = game.find_seat(call.user_id)
    by_dm = call.in_dm and call.on_private_message and call.person.takes_dms(game.dealt_at)
    if not by_dm or (game.waiting_on == call.user_id and not round_ended):
        await show_hand(call, game, after_move=True)
        return
    table = table_view(game, seat)
    if round_ended:
        # The summary and the new hand are on their way as a new DM.
        screen = Screen(summaries.round_headline(call.say, table, game.recaps[-1]))
    else:
        screen = receipt(call.say, table, moves.hand_of(game, call.user_id))
    if call.person.quiet and not game.status.over:
        # Their next notice may wait until morning, and they are awake now.
        screen = replace(screen, rows=[[hand_button(call.say, table)]])
    await call.show(screen)


async def _come_back(call: Call, game_id: int) -> Game:
    return await call.change(
        game_id, lambda game: pauses.come_back(game, call.user_id), watching=True
    )


COMMANDS: Commands = (play, draw, pass_turn, declare_suit, hand)
ACTIONS = (
    Action("move", press_move),
    Action("hand", press_hand),
    Action("back", press_back),
    Action("forced", press_forced),
)
