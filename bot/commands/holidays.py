"""`/crazy8 away`: one holiday, which covers every match that a person is in or is dealt."""

import asyncio

from discord import app_commands

from bot.commands.interaction.boundary import Commands, answered
from bot.commands.interaction.context import InteractionContext
from bot.games import holidays
from bot.games.game import Game
from bot.games.setup import DAY
from bot.render import position
from bot.render.context import RenderContext
from bot.render.names import place_text
from bot.render.refusals import explain
from bot.render.screen import Panel, Screen, lines, paragraphs
from engine.refusals import Refusal

MOST_LISTED = 10
"""As many matches as surely fit in the answer."""


@app_commands.command(description="Tell all your matches that you'll be away for some days")
@app_commands.describe(days="How many days you'll be away")
@answered
async def away(context: InteractionContext, days: app_commands.Range[int, 1, 14]) -> None:
    say = context.say
    theirs = await context.games.of_person(context.user_id)
    games = [game for game in theirs if game.checkpoint and not game.place.is_private]
    context.services.limits.announcements.spend(context.user_id)
    until = context.now + days * DAY
    await context.update_person(away_until=until)
    with context.games.holding_messages([game.id for game in games]):
        outcomes = await asyncio.gather(*(_begin(context, game.id, days) for game in games))
        await context.add(_away_screen(say, games, outcomes, until))


def _away_screen(
    say: RenderContext, games: list[Game], outcomes: list[tuple[bool, str | None]], until: float
) -> Screen:
    # The matches that go on expecting the person come first.
    effects = sorted(
        (began, lines(f"**{place_text(say, game.place)}**", effect))
        for game, (began, effect) in zip(games, outcomes, strict=True)
    )
    unlisted = len(effects) - MOST_LISTED
    text = paragraphs(
        (
            *(effect for _, effect in effects[:MOST_LISTED]),
            say.plural("And {count} more match.", "And {count} more matches.", unlisted)
            if unlisted > 0
            else None,
        )
    )
    how = say("I won't message you about a match while you're away. A move in it brings you back.")
    later = say("Your holiday also covers any match that is dealt before it ends")
    note = lines(
        how if any(began for began, _ in effects) else None,
        "🧳 " + position.timed(later, until),
        "-# " + say("`/crazy8 resume` ends it early."),
    )
    return Screen(note, [Panel(None, text)] if text else [])


async def _begin(context: InteractionContext, game_id: int, days: int) -> tuple[bool, str | None]:
    """Begin the holiday in one game. Returns whether it did, and the effect or the reason."""
    try:
        changed = await context.change(
            game_id, lambda game: holidays.begin(game, context.user_id, days, context.now)
        )
    except Refusal as refusal:
        return False, explain(context.say, refusal)
    return True, position.holiday(context.say, changed.game.seats[changed.value])


COMMANDS: Commands = (away,)
