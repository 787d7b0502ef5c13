"""Changing an interaction's answer."""

import discord

from bot.delivery.payload import to_edit
from bot.render.screen import Screen


async def edit_answer(
    interaction: discord.Interaction,
    screen: Screen,
    follow_up_id: int | None = None,
    *,
    keep_files: bool = False,
) -> None:
    """Replace an interaction's answer, or one of its follow-up messages."""
    contents = to_edit(screen, keep_files=keep_files)
    if follow_up_id:
        await interaction.followup.edit_message(follow_up_id, **contents)
    else:
        await interaction.edit_original_response(**contents)
