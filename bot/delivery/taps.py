"""Reading from an interaction where its tap was, to guard the answer against a second one."""

import discord

from bot.render.screen import Button, Screen, Style
from bot.render.second_tap import GuardedScreen, after_tap, locate


def guarded(screen: Screen, interaction: discord.Interaction, *, ephemeral: bool) -> Screen:
    """A screen as it should answer an interaction, in a message that is `ephemeral` or not."""
    if not (isinstance(screen, GuardedScreen) and interaction.message and interaction.data):
        return screen
    rows = [
        [_button(item) for item in getattr(row, "children", ()) if isinstance(item, discord.Button)]
        for row in interaction.message.components
    ]
    footer = ephemeral - interaction.message.flags.ephemeral
    tap = locate(rows, str(interaction.data.get("custom_id")), footer)
    return after_tap(screen, tap) if tap else screen


def _button(sent: discord.Button) -> Button:
    emoji = str(sent.emoji) if sent.emoji else None
    return Button(sent.label or "", sent.custom_id or "", Style(sent.style.value), emoji)
