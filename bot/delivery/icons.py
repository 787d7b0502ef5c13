"""Suit icons as application emojis, since the standard black suits vanish on a dark theme."""

import logging

import discord

from bot.delivery.failures import CALL_FAILED, describe
from bot.render.pictures import suit_icon
from engine.cards import Suit

log = logging.getLogger(__name__)


async def upload_icons(client: discord.Client, icons: dict[tuple[Suit, bool], str]) -> None:
    """Fill `icons`, uploading only those that the application doesn't have yet."""
    try:
        emojis = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
        found = {}
        for suit in Suit:
            for four_colour in (False, True):
                name = icon_name(suit, four_colour)
                if name not in emojis:
                    image = suit_icon(suit, four_colour)
                    emojis[name] = await client.create_application_emoji(name=name, image=image)
                found[suit, four_colour] = str(emojis[name])
        icons.update(found)
    except CALL_FAILED as error:
        log.warning("Using standard suit emojis until the next start (%s)", describe(error))


def icon_name(suit: Suit, four_colour: bool) -> str:
    """The emoji's name, which screen readers and notifications show."""
    recoloured = four_colour and suit in (Suit.CLUBS, Suit.DIAMONDS)
    return suit.name.lower() + ("4" if recoloured else "")
