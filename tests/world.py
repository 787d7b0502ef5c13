"""The real bot on simcord, with one server, and the things that players do and see."""

import itertools
import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import partial

import discord
import pytest

from bot.app.client import Crazy8
from bot.games import lobby
from bot.games.setup import DAY
from bot.service.intervals import Intervals
from bot.settings import Settings
from engine import chance
from engine.cards import parse_cards
from engine.moves import DeclareSuit, PlayCard

NAMES = ("Alice", "Bob", "Carol", "Dave", "Erin", "Frank", "Grace", "Heidi")


def text_of(message):
    """All the words of a message."""
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description, embed.footer.text]
    return "\n".join(part for part in parts if part)


def buttons_of(message):
    """A message's buttons that have a custom id, as {id: label}."""
    message = getattr(message, "message", message)
    return {
        item.custom_id: item.label
        for row in message.components
        for item in row.children
        if isinstance(item, discord.Button) and item.custom_id
    }


def moves_on(message):
    """The moves that a message offers, as {notation: custom id}."""
    return {id_.split(":")[-1]: id_ for id_ in buttons_of(message) if id_.startswith("c8:move:")}


def said(result):
    """The text of an answer, which must be private."""
    assert result.acknowledged
    message = result.followups[-1] if result.followups else result.response
    assert message.ephemeral or message.message.guild is None
    return text_of(message)


def _reluctance(view, move):
    return move.card in view.seat_rules.wilds if isinstance(move, PlayCard) else 2


def about(moment):
    return pytest.approx(moment, abs=0.1)


class World:
    def __init__(self, folder, monkeypatch):
        self.path = folder / "crazy8.db"
        self.monkeypatch = monkeypatch
        self.computer_delay = 0
        # People put their phone away after each tap, unless a test has them `stay_at_the_table`.
        self.intervals = Intervals(
            5 * DAY, patience_seconds=0, at_table_seconds=0, table_edit_seconds=0
        )
        seeds = (f"seed{n}" for n in itertools.count())
        monkeypatch.setattr(lobby, "new_seed", lambda: next(seeds))

    def make_bot(self):
        settings = Settings(
            database_url=f"sqlite:///{self.path}",
            shard_count=1,
            computer_delay_seconds=self.computer_delay,
            requests_per_second=1_000_000,
        )
        return Crazy8(settings, self.intervals)

    def populate(self, env):
        self.env = env
        self.guild = env.create_guild("Card Club")
        self.channel = self.guild.create_text_channel("games")
        self.people = [self.guild.add_member(env.create_user(name)) for name in NAMES]
        self.alice, self.bob, self.carol, self.dave = self.people[:4]
        role = self.guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
        self.moderator = self.guild.add_member(env.create_user("Mallory"), roles=[role])

    @property
    def bot(self):
        return self.env.bot

    @property
    def now(self):
        return self.env.now().timestamp()

    async def restart(self, down_seconds=0):
        await self.bot.close()
        await self.env.advance_time(down_seconds)
        await self.env.restart_bot(self.make_bot())

    async def stay_at_the_table(self):
        """From now on, people are at the table for as long as real ones are."""
        self.intervals = replace(self.intervals, at_table_seconds=Intervals().at_table_seconds)
        await self.restart()

    async def wait(self, seconds):
        # simcord fires each timer a microsecond late.
        await self.env.advance_time(seconds + 0.001)

    async def run(self, member, command, channel=None, **options):
        """Use a /crazy8 command in the channel."""
        result = await member.slash(channel or self.channel, f"crazy8 {command}", **options)
        assert result.acknowledged
        return result

    async def ask(self, member, command, channel=None, **options):
        """Use a command and return the text of its private answer."""
        return said(await self.run(member, command, channel, **options))

    async def admin(self, command, **options):
        """Use a moderator's command, say yes if `end` asks, and return the last answer's text."""
        result = await self.moderator.slash(self.channel, f"crazy8-admin {command}", **options)
        if "End the game" in buttons_of(result.response).values():
            result = await self.press(self.moderator, result.response, "End the game")
        return said(result)

    async def press(self, member, message, label=None, custom_id=None):
        """Click a button in a channel or a DM."""
        message = getattr(message, "message", message)
        actor = member if message.guild else member.user
        result = await actor.click(message, label=label, custom_id=custom_id)
        assert result.acknowledged
        return result

    async def forge(self, member, custom_id):
        """Click a button that the bot never offered this person, or has since taken away."""
        view = discord.ui.View()
        view.add_item(discord.ui.Button(label="old", custom_id=custom_id))
        view.stop()
        channel = self.bot.get_partial_messageable(self.channel.id)
        message = await channel.send("an old message", view=view)
        result = await member.click(message, custom_id=custom_id)
        await message.delete()
        await self.env.settle()
        return result

    def rig(self, *hands, top, stock=""):
        """Fix the next match's first deal: seat 0 leads, and `stock` is drawn from the left."""
        real_shuffle, real_pick = chance.shuffled, chance.pick
        seed = f"rigged/{hands}/{top}/{stock}"
        dealt = parse_cards(" ".join(hands))
        next_up = parse_cards(f"{top} {stock}")

        def shuffled(cards, key):
            if key != f"{seed}/1/deal0":
                return real_shuffle(cards, key)
            rest = real_shuffle(cards, "the rest")
            for card in dealt + next_up:
                rest.remove(card)
            return dealt + rest + next_up[::-1]

        def pick(count, key):
            return count - 1 if key == f"{seed}/dealer" else real_pick(count, key)

        self.monkeypatch.setattr(chance, "shuffled", shuffled)
        self.monkeypatch.setattr(chance, "pick", pick)
        self.monkeypatch.setattr(lobby, "new_seed", lambda: seed)

    async def seat(self, players=2, channel=None, **options):
        """Open a lobby for the first so many people, who make every move unless told otherwise."""
        options.setdefault("auto_play", "off")
        await self.run(self.alice, "start", channel, **options)
        for member in self.people[1:players]:
            await self.run(member, "join", channel)
        self.game_id = await self.bot.core.games.id_in_channel((channel or self.channel).id)

    async def deal(self, players=2, channel=None, **options):
        await self.seat(players, channel, **options)
        await self.run(self.alice, "deal", channel)
        return await self.game()

    async def admit(self, member):
        """Have someone ask to join the running match, and a player let them in."""
        await self.run(member, "join")
        await self.press(self.member((await self.game()).staying_ids[0]), self.table, "Admit")

    async def deal_rigged(self, *hands, top, stock="", **options):
        self.rig(*hands, top=top, stock=stock)
        people = len(hands) - options.get("computers", 0)
        return await self.deal(people, hand_size=len(hands[0].split()), **options)

    async def game(self):
        """The committed state of the game last opened."""
        return await self.bot.core.games.get(self.game_id)

    async def stored(self):
        """That game with its outbox."""
        return await self.bot.core.games.stored(self.game_id)

    def member(self, user_id):
        return next(member for member in self.people if member.id == user_id)

    async def next_move(self):
        """Who is on turn, and their lowest card that fits, with wild cards kept for last."""
        game = await self.game()
        view = game.match.view(game.match.round.turn)
        return self.member(game.waiting_on), min(view.choices, key=partial(_reluctance, view))

    async def tap_move(self):
        """Make the next move by its button in the newest DM that has any."""
        member, move = await self.next_move()
        message = next(dm for dm in reversed(self.dms(member)) if moves_on(dm))
        return await self.press(member, message, custom_id=moves_on(message)[str(move)])

    async def type_move(self, channel=None):
        """Make the next move by slash command."""
        member, move = await self.next_move()
        match move:
            case PlayCard(card, suit):
                called = {"suit": suit.name.lower()} if suit else {}
                return await self.run(member, "play", channel, card=str(card), **called)
            case DeclareSuit(suit):
                return await self.run(member, "declare-suit", channel, suit=suit.name.lower())
        return await self.run(member, str(move), channel)

    async def finish(self, make_move=None):
        while not (game := await self.game()).status.over:
            await (make_move or self.type_move)()
        return game

    def public(self, channel=None):
        """The messages that everyone in the channel sees."""
        return [m for m in (channel or self.channel).history() if not m.flags.ephemeral]

    @property
    def table(self):
        return self.public()[-1]

    @property
    def lobby(self):
        """The lobby, which invitations may have pushed up the channel."""
        return next(m for m in reversed(self.public()) if "Deal" in buttons_of(m).values())

    def dms(self, member):
        return [m for m in member.user.dm_channel.history() if not m.flags.ephemeral]

    def close_dms(self, member):
        path = f"/channels/{member.user.dm_channel.id}/messages"
        self.env.inject_error("POST", path, status=403, code=50007, times=None)

    def calls(self, since=0):
        """The bot's rate-limited REST calls."""
        exempt = ("/interactions/", "/webhooks/")
        return [r for r in self.env.http_requests[since:] if not r.path.startswith(exempt)]

    def mark(self):
        return len(self.env.http_requests)

    def sql(self, query, *parameters):
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(query, parameters).fetchall()
