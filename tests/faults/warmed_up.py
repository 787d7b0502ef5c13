"""Importing this does what every start of the ordeals' bot would repeat. See `forked`."""

import asyncio
import gc

from tests.faults.ordeal_bot import prepare


def _warm_up():
    import aiosqlite  # noqa: F401
    import asyncpg  # noqa: F401
    import discord
    import sqlalchemy.dialects.postgresql.asyncpg  # noqa: F401

    import bot.app.cli.running  # noqa: F401
    from bot.app.command_tree import Translator, Tree
    from bot.render.pictures.faces import Deck, card_sprite
    from bot.storage.migrate import newest_revision
    from engine.rules import RULE_SETS

    newest_revision()
    for rules in RULE_SETS.values():
        for card in rules.deck:
            for dimmed in (False, True):
                card_sprite(card, Deck.of(rules, False), dimmed)

    tree = Tree(discord.Client(intents=discord.Intents.none()))
    payloads = {
        group.name: asyncio.run(group.get_translated_payload(tree, Translator()))
        for group in tree.get_commands()
    }

    async def already_translated(group, *_):
        return payloads[group.name]

    discord.app_commands.Group.get_translated_payload = already_translated


prepare()
_warm_up()
gc.freeze()
