"""A `Screen` as the arguments that discord.py sends."""

import hashlib
import io
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import discord

from bot.render.forms import LONGEST_ANSWER, Form
from bot.render.screen import Attachment, Button, Menu, Panel, Row, Screen, Style, paragraphs

CONTENT_LIMIT = 2000
ALT_TEXT_LIMIT = 1024


def to_send(screen: Screen) -> dict[str, Any]:
    """The arguments for a new message."""
    return _common(screen) | {"files": _files(screen)}


def to_edit(screen: Screen, *, keep_files: bool = False) -> dict[str, Any]:
    """The arguments that replace all of an existing message, or all but its files."""
    return _common(screen) | ({} if keep_files else {"attachments": _files(screen)})


def to_modal(form: Form) -> discord.ui.Modal:
    """A form. It is stopped from the start, so discord.py never stores it."""
    modal = discord.ui.Modal(title=form.title, custom_id=form.target)
    for field in form.fields:
        box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id=field.name, default=field.value, max_length=LONGEST_ANSWER
        )
        modal.add_item(discord.ui.Label(text=field.label, description=field.hint, component=box))
    modal.stop()
    return modal


def without_embeds(screen: Screen) -> Screen:
    """The same message as text alone, cut at a line if it must be."""
    parts = [part for p in screen.panels for part in (p.title and f"**{p.title}**", p.text)]
    text = paragraphs((screen.text, *parts))
    if len(text) > CONTENT_LIMIT:
        text = text[: text.rindex("\n", 0, CONTENT_LIMIT)]
    return replace(screen, text=text, panels=())


def nonce(*identity: object) -> str:
    """The nonce by which Discord knows a retry from a new message."""
    return hashlib.blake2b(repr(identity).encode(), digest_size=12).hexdigest()


def _common(screen: Screen) -> dict[str, Any]:
    return {
        "content": screen.text or None,
        "embeds": [_embed(panel) for panel in screen.panels],
        "view": _view(screen.rows),
    }


def _embed(panel: Panel) -> discord.Embed:
    embed = discord.Embed(title=panel.title, description=panel.text, colour=int(panel.colour))
    if panel.picture:
        embed.set_image(url=f"attachment://{panel.picture.name}")
    if panel.footer:
        embed.set_footer(text=panel.footer)
    return embed


def attachments(screen: Screen) -> tuple[Attachment, ...]:
    """A screen's pictures and other files."""
    return (*(panel.picture for panel in screen.panels if panel.picture), *screen.files)


def _files(screen: Screen) -> list[discord.File]:
    return [_file(attachment) for attachment in attachments(screen)]


def _file(attachment: Attachment) -> discord.File:
    alt_text = attachment.description and attachment.description[:ALT_TEXT_LIMIT]
    return discord.File(io.BytesIO(attachment.data), attachment.name, description=alt_text)


def _view(rows: Sequence[Row]) -> discord.ui.View:
    """It is stopped from the start, so discord.py never stores it."""
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        for item in [_menu(row)] if isinstance(row, Menu) else map(_button, row):
            item.row = number
            view.add_item(item)
    view.stop()
    return view


def _button(button: Button) -> discord.ui.Item[discord.ui.View]:
    is_link = button.style is Style.LINK
    return discord.ui.Button(
        style=discord.ButtonStyle(button.style),
        label=button.label,
        emoji=button.emoji,
        disabled=button.disabled,
        url=button.target if is_link else None,
        custom_id=None if is_link else button.target,
    )


def _menu(menu: Menu) -> discord.ui.Item[discord.ui.View]:
    if menu.members:
        return discord.ui.UserSelect(
            custom_id=menu.target, placeholder=menu.placeholder, max_values=menu.members
        )
    options = [
        discord.SelectOption(
            label=o.label, value=o.value, description=o.description, default=o.chosen
        )
        for o in menu.options
    ]
    return discord.ui.Select(custom_id=menu.target, placeholder=menu.placeholder, options=options)
