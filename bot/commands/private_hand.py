"""The one message of a private game. Every tap's answer is complete, so no token is ever kept."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from bot import clock
from bot.commands import lasting_hand
from bot.commands.interaction.context import InteractionContext
from bot.commands.server_lookups import name_of
from bot.delivery.player_screen import player_screen
from bot.games import moves
from bot.games.clock import Alarm
from bot.games.game import Game
from bot.games.place import Place
from bot.games.refusals import GameOver, StorageUnavailable
from bot.render.screen import Screen


def private_place(context: InteractionContext) -> Place:
    """Where the caller is, as a place that only they see."""
    interaction, language = context.interaction, context.say.language
    channel_id, user_id = interaction.channel_id or 0, context.user_id
    if context.in_dm:
        return Place.dm(user_id, channel_id, language)
    guild_name = interaction.guild.name if interaction.guild else ""
    channel_name = name_of(interaction.channel)
    return Place(context.guild_id, channel_id, guild_name, channel_name, language, user_id)


async def show(
    context: InteractionContext, game: Game, note: str | None = None, *, after_move: bool = False
) -> None:
    """Let the computers make their moves, and answer with the hand or the ending."""
    if context.interaction.message is None:
        # A command can't be answered by an edit, so the game's message moves down to below it.
        context.keep_answer()
    # The player's own move is committed, so it must not be reported as having failed.
    with suppress(StorageUnavailable):
        while game.clock.alarm is Alarm.COMPUTER:
            step, planned = game.match.step, await context.services.computers.plan(game)
            answer = partial(moves.play_computers, step=step, planned=planned, now=clock.now())
            game = (await context.change(game.id, answer, watching=True)).game
    screen = await _features_ending(context, game) or player_screen(
        context.say, game, context.person, by_dm=context.in_dm, after_move=after_move
    )
    screen = screen.under(note)
    await context.show(screen)
    await lasting_hand.follow_answer(context, game.id, screen)


@asynccontextmanager
async def ending_if_over(context: InteractionContext, game_id: int) -> AsyncIterator[None]:
    """If the block finds the caller's private game over, show how it ended: nothing else will."""
    try:
        yield
    except GameOver:
        game = await context.games.get(game_id)
        if game.place.owner_id != context.user_id:
            raise
        await show(context, game)


async def _features_ending(context: InteractionContext, game: Game) -> Screen | None:
    for ending in context.services.endings if game.status.over else ():
        with suppress(StorageUnavailable):
            if screen := await ending(context, game):
                return screen
    return None
