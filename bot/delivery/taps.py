"""Reading from an interaction where its tap was, to guard the answer against a second one."""

import discord

from bot.render.screen import Button, Screen, Style
from bot.render.second_tap import GuardedScreen, after_tap, locate


def guarded(screen: Screen, interaction: discord.Interaction, *, replaces: bool) -> Screen:
    """A screen as it should answer an interaction, in the tapped message's place or below it."""
    if not (isinstance(screen, GuardedScreen) and interaction.message and interaction.data):
        return screen
    rows = [
        [_button(item) for item in getattr(row, "children", ()) if isinstance(item, discord.Button)]
        for row in interaction.message.components
    ]
    tap = locate(rows, str(interaction.data.get("custom_id")), replaced=replaces)
    return after_tap(screen, tap) if tap else screen


def _button(sent: discord.Button) -> Button:
    emoji = str(sent.emoji) if sent.emoji else None
    return Button(sent.label or "", sent.custom_id or "", Style(sent.style.value), emoji)
