"""Suit icons as application emojis, since the standard black suits vanish on a dark theme."""

import logging
from itertools import product

from bot.delivery.api import DiscordApi
from bot.games.refusals import StorageUnavailable
from bot.render.pictures import suit_icon
from bot.service.failures import CALL_FAILED, DiscordPaused, describe
from engine.cards import Suit

log = logging.getLogger(__name__)


async def upload_icons(api: DiscordApi, icons: dict[tuple[Suit, bool], str]) -> None:
    """Fill `icons`, uploading only those that the application doesn't have yet."""
    while not icons:
        await api.gate.wait()
        try:
            icons.update(await _find_or_upload(api))
        except DiscordPaused:
            continue
        except (StorageUnavailable, *CALL_FAILED) as error:
            log.warning("Using standard suit emojis until the next start (%s)", describe(error))
            return


async def _find_or_upload(api: DiscordApi) -> dict[tuple[Suit, bool], str]:
    async with api.call():
        emojis = {emoji.name: emoji for emoji in await api.client.fetch_application_emojis()}
    found = {}
    for suit, four_colour in product(Suit, (False, True)):
        name = icon_name(suit, four_colour)
        if name not in emojis:
            image = suit_icon(suit, four_colour)
            async with api.call():
                emojis[name] = await api.client.create_application_emoji(name=name, image=image)
        found[suit, four_colour] = str(emojis[name])
    return found


def icon_name(suit: Suit, four_colour: bool) -> str:
    """The emoji's name, which screen readers and notifications show."""
    recoloured = four_colour and suit in (Suit.CLUBS, Suit.DIAMONDS)
    return suit.name.lower() + ("4" if recoloured else "")
