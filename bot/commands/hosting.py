"""The host's commands, menus and buttons in a lobby."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, cast

import discord
from discord import app_commands

from bot.commands import house_rules, options
from bot.commands.interaction import game_lookup
from bot.commands.interaction.boundary import Commands, answered
from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import InteractionContext
from bot.games import hosting, lobby, refusals
from bot.games.game import Game
from bot.games.setup import LENGTHS, WAYS_TO_PLAY, Pace, SetupOverrides, Way
from bot.games.status import Status
from bot.games.views import table_view
from bot.render.host_panel import guest_panel, host_panel, table_panel
from engine.auto_play import AutoPlay
from engine.opponents import Level
from engine.rules import RULE_SETS


@app_commands.command(name="add-computer", description="Seat a computer opponent")
@app_commands.describe(level="How well computers play")
@app_commands.choices(level=options.LEVELS)
@answered
async def add_computer(context: InteractionContext, level: str = Level.NORMAL.value) -> None:
    await press_computer(context, await game_lookup.require_game_here(context), Level(level))


async def press_computer(
    context: InteractionContext, game_id: int, level: Level = Level.NORMAL
) -> None:
    """Seat a computer."""
    changed = await context.change(
        game_id, lambda game: hosting.add_computer(game, context.user_id, level)
    )
    if context.interaction.message:
        await _show_change(context, changed.game)
    else:
        await context.tell(
            context.say("{name} has taken a seat.", name=changed.game.seats[-1].name)
        )


async def choose_rules(context: InteractionContext, game_id: int, rule_set: str) -> None:
    """Change the rule set, from the menu of a lobby that release 1.1 posted."""
    if rule_set not in RULE_SETS:
        raise refusals.UnknownButton
    await _choose(context, game_id, SetupOverrides(rule_set=rule_set))


async def choose_pace(context: InteractionContext, game_id: int, pace: Pace) -> None:
    """Change the lobby's pace."""
    await _choose(context, game_id, SetupOverrides(pace=pace))


async def choose_way(context: InteractionContext, game_id: int, way: Way) -> None:
    """Make the lobby's leading choice."""
    await _choose(context, game_id, WAYS_TO_PLAY[way])


async def choose_auto_play(context: InteractionContext, game_id: int, rule: AutoPlay) -> None:
    """Change the lobby's auto-play."""
    await _choose(context, game_id, SetupOverrides(auto_play=rule))


async def choose_length(context: InteractionContext, game_id: int, choice: str) -> None:
    """Change the lobby's length. In a lobby that release 1.1 posted, auto-play shares the menu."""
    if choice in tuple(AutoPlay):
        await choose_auto_play(context, game_id, AutoPlay(choice))
    elif choice in LENGTHS:
        await _choose(context, game_id, LENGTHS[choice])
    else:
        raise refusals.UnknownButton


async def press_more(context: InteractionContext, game_id: int) -> None:
    """Show the host their panel, and anyone else what they can do."""
    context.services.limits.reports.spend(context.user_id)
    game = await context.games.get(game_id)
    game.require_open()
    if game.status is not Status.LOBBY:
        raise refusals.AlreadyDealt
    if lobby.host_of(game).user_id == context.user_id:
        await context.show(table_panel(context.say, table_view(game)))
    else:
        seated = context.user_id in game.user_ids
        await context.show(guest_panel(context.say, table_view(game), seated=seated))


async def press_seats(context: InteractionContext, game_id: int) -> None:
    """Show the host who is seated, with the menus that change it."""
    game = await context.games.get(game_id)
    hosting.require_host(game, context.user_id)
    await context.show(host_panel(context.say, table_view(game)))


async def choose_guests(context: InteractionContext, game_id: int, picked: str) -> None:
    """Invite the members that were picked."""
    users = cast(dict[str, Any], context.interaction.data).get("resolved", {}).get("users", {})
    people = [int(key) for key in picked.split() if key in users and not users[key].get("bot")]
    game, note = await invite(context, game_id, people)
    await context.show(host_panel(context.say, table_view(game), note))


async def choose_unseat(context: InteractionContext, game_id: int, key: str) -> None:
    """Remove a person or a computer."""
    await _on_panel(context, game_id, lambda game: hosting.unseat(game, context.user_id, key))


async def choose_level(context: InteractionContext, game_id: int, choice: str) -> None:
    """Change one computer's level."""
    key, _, level = choice.partition(" ")
    if level not in tuple(Level):
        raise refusals.UnknownButton
    await _on_panel(
        context, game_id, lambda game: hosting.set_level(game, context.user_id, key, Level(level))
    )


async def press_restrict(context: InteractionContext, game_id: int, only: int) -> None:
    """Make the table invitation-only, or open it again."""
    await _on_panel(
        context, game_id, lambda g: hosting.restrict(g, context.user_id, invitation_only=bool(only))
    )


async def remember_hosted(context: InteractionContext, game: Game) -> None:
    """Keep the setup of a table that has just been dealt, as what its host last hosted."""
    # The deal is committed, so nothing may now be reported as its failure.
    with suppress(refusals.StorageUnavailable):
        if host_id := game.seats[0].user_id:
            await context.services.saved_rules.note_hosted(host_id, game.setup)


async def invite(
    context: InteractionContext, game_id: int, user_ids: Sequence[int]
) -> tuple[Game, str]:
    """Invite people. Returns the game, and a line for the host that says how it went."""
    context.services.limits.announcements.spend(context.user_id)
    changed = await context.change(
        game_id, lambda game: hosting.invite(game, context.user_id, user_ids)
    )
    if changed.value:
        return changed.game, context.say("I've posted your invitation in the channel.")
    return changed.game, context.say(
        "Nobody new was invited. I skip bots, and anyone already seated, invited or removed."
    )


async def invite_member(
    context: InteractionContext, game_id: int, member: discord.abc.User | None
) -> str | None:
    """As `invite`, for a command's option, which may be missing."""
    if member is None:
        return None
    return (await invite(context, game_id, [] if member.bot else [member.id]))[1]


async def _choose(context: InteractionContext, game_id: int, overrides: SetupOverrides) -> None:
    context.services.limits.announcements.spend(context.user_id)
    changed = await context.change(
        game_id, lambda game: hosting.adjust(game, context.user_id, overrides)
    )
    await _show_change(context, changed.game)


async def _show_change(context: InteractionContext, game: Game) -> None:
    """Redraw the host's panel, if that is what was used. The lobby itself follows by an edit."""
    if context.on_private_message:
        await context.show(table_panel(context.say, table_view(game)))
    else:
        await context.acknowledge()


async def _on_panel(
    context: InteractionContext, game_id: int, use_case: Callable[[Game], None]
) -> None:
    changed = await context.change(game_id, use_case)
    await context.show(host_panel(context.say, table_view(changed.game)))


COMMANDS: Commands = (add_computer,)
BUTTONS = (
    ButtonRoute("computer", press_computer),
    ButtonRoute("set-rules", choose_rules),
    ButtonRoute("set-pace", choose_pace),
    ButtonRoute("set-length", choose_length),
    ButtonRoute("set-auto-play", choose_auto_play),
    ButtonRoute("set-way", choose_way),
    ButtonRoute("more", press_more),
    ButtonRoute("seats", press_seats),
    ButtonRoute("invite", choose_guests),
    ButtonRoute("unseat", choose_unseat),
    ButtonRoute("set-level", choose_level),
    ButtonRoute("restrict", press_restrict),
    *house_rules.BUTTONS,
)
