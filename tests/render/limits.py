"""Checking a screen as Discord would."""

from bot.delivery import payload
from engine.cards import Suit
from tests.loopback.forms import check_message

EMOJIS = {10**18 + suit: None for suit in Suit}
ICONS = {(suit, False): f"<:diamonds4:{10**18 + suit}>" for suit in Suit}


def check(screen):
    sent = payload.to_send(screen)
    embeds = [embed.to_dict() for embed in sent["embeds"]]
    check_message(sent["content"] or "", embeds, sent["view"].to_components(), {}, EMOJIS)
    assert all(len(file.description) <= 1024 for file in sent["files"])
