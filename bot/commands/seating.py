"""Opening a table, taking a seat and dealing."""

import discord
from discord import app_commands

from bot.commands import finding, options
from bot.commands.boundary import Commands, answered
from bot.commands.buttons import Action
from bot.commands.call import Call
from bot.commands.options import CardValue, HandSize, Target
from bot.commands.playing import show_hand
from bot.delivery import permissions
from bot.locales import language_for, later
from bot.render import position
from bot.render.screen import Button, Screen, Style, action_id, lines
from bot.tables import departures, lobby, refusals
from bot.tables.game import Game
from bot.tables.parts import Status
from bot.tables.setup import Pace, Setup, Wishes
from engine.opponents import Level
from engine.rules import MAX_PLAYERS, RULE_SETS


@app_commands.command(description=later("Open a table in this channel, or change your lobby"))
@app_commands.describe(
    computers=later("How many computer opponents to seat"), level=later("How well computers play")
)
@app_commands.choices(level=options.LEVELS)
@options.setup_options
@answered
async def start(
    call: Call,
    rules: str | None = None,
    target: Target | None = None,
    pace: str | None = None,
    computers: app_commands.Range[int, 0, MAX_PLAYERS - 1] | None = None,
    level: str | None = None,
    hand_size: HandSize | None = None,
    drawing: str | None = None,
    draw_by_choice: bool | None = None,
    reshuffle: bool | None = None,
    action_cards: str | None = None,
    chaining: str | None = None,
    eight_value: CardValue | None = None,
    ace_value: CardValue | None = None,
    face_value: CardValue | None = None,
) -> None:
    wishes = options.wishes_from(locals())
    skill = Level(level) if level else None
    defaults = await call.dealer.servers.defaults(call.guild_id)
    game = await _open_game(call)
    if game is None:
        # Asking for a level is asking for an opponent.
        levels = [skill or Level.NORMAL] * (bool(skill) if computers is None else computers)
        await _open(call, defaults.setup.granting(wishes), levels, defaults.language)
    elif _hosts(call, game) and (wishes != Wishes() or computers is not None or skill):
        await call.change(
            game.id, lambda game: lobby.adjust(game, call.user_id, wishes, computers, skill)
        )
        await call.tell(call.say("Your lobby is updated."))
    else:
        await _offer_to_close(call, game)


@app_commands.command(description=later("Take a seat at this channel's table"))
@answered
async def join(call: Call) -> None:
    await press_join(call, await finding.require_game_here(call))


@app_commands.command(name="add-computer", description=later("Seat a computer opponent"))
@app_commands.describe(level=later("How well computers play"))
@app_commands.choices(level=options.LEVELS)
@answered
async def add_computer(call: Call, level: str = Level.NORMAL.value) -> None:
    await press_computer(call, await finding.require_game_here(call), Level(level))


@app_commands.command(description=later("Deal the cards and begin the match"))
@answered
async def deal(call: Call) -> None:
    await press_deal(call, await finding.require_game_here(call))


async def press_join(call: Call, game_id: int) -> None:
    """Take a seat."""
    await call.enrol()
    game = await call.change(game_id, lambda game: lobby.join(game, call.player))
    if game.status is Status.LOBBY:
        await call.tell(call.say("You're in. I'll send your hand when the cards are dealt."))
    else:
        await call.tell(call.say("You're in from the next round, starting at 0 points."))


async def press_computer(call: Call, game_id: int, level: Level = Level.NORMAL) -> None:
    """Seat a computer."""
    game = await call.change(game_id, lambda game: lobby.add_computer(game, call.user_id, level))
    if call.interaction.message:
        await call.acknowledge()
    else:
        await call.tell(call.say("{name} has taken a seat.", name=game.seats[-1].name))


async def press_deal(call: Call, game_id: int) -> None:
    """Deal, and show the dealer their hand."""
    game = await call.change(game_id, lambda game: lobby.deal(game, call.user_id, call.now))
    await show_hand(call, game)


async def choose_rules(call: Call, game_id: int, rule_set: str) -> None:
    """Change the lobby's rule set."""
    if rule_set not in RULE_SETS:
        raise refusals.UnknownButton
    await _adjust(call, game_id, Wishes(rule_set=rule_set))


async def choose_pace(call: Call, game_id: int, pace: Pace) -> None:
    """Change the lobby's pace."""
    await _adjust(call, game_id, Wishes(pace=pace))


async def press_rematch(call: Call, game_id: int) -> None:
    """Open a lobby with the same settings, or join the one that another player just opened."""
    defaults = await call.dealer.servers.defaults(call.guild_id)
    last = await call.dealer.games.get(game_id)
    if last.channel_id != call.interaction.channel_id:
        raise refusals.NoSuchGame
    game = await _open_game(call)
    if game is None:
        levels = [seat.level for seat in last.seats if seat.level]
        await _open(call, last.setup, levels, defaults.language)
    elif game.status is Status.LOBBY:
        await press_join(call, game.id)
    else:
        await _offer_to_close(call, game)


async def press_close(call: Call, game_id: int) -> None:
    """Close a sleeping game."""
    await call.change(game_id, lambda game: departures.close_sleeping(game, call.user_id, call.now))
    await call.show(Screen(call.say("Closed. The channel is free for your `/crazy8 start`.")))


async def _adjust(call: Call, game_id: int, wishes: Wishes) -> None:
    await call.change(game_id, lambda game: lobby.adjust(game, call.user_id, wishes))
    await call.acknowledge()


async def _open_game(call: Call) -> Game | None:
    game_id = await finding.game_here(call)
    try:
        return None if game_id is None else await call.dealer.games.get(game_id)
    except refusals.GameUnreadable:
        return None


def _hosts(call: Call, game: Game) -> bool:
    return game.status is Status.LOBBY and lobby.host_of(game).user_id == call.user_id


async def _open(call: Call, setup: Setup, levels: list[Level], language: str | None) -> None:
    interaction = call.interaction
    guild, channel = interaction.guild, interaction.channel
    if guild is None or not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        raise refusals.ServerOnly
    # Commands arrive from any private thread, but the cache holds only those the bot is in.
    if channel.type is discord.ChannelType.private_thread and not guild.get_thread(channel.id):
        raise refusals.NotInThread
    lacks = permissions.missing(interaction.app_permissions, channel)
    if not permissions.can_post(lacks):
        raise refusals.CannotPost(lacks)
    language = language or language_for(str(interaction.guild_locale))
    place = lobby.Place(guild.id, channel.id, guild.name or "", channel.name, language)
    game = lobby.open_lobby(place, call.player, setup, levels, call.now)
    game.lacks = lacks
    call.services.limits.lobbies.spend(call.user_id)
    await call.enrol()
    await call.dealer.open(game)
    opened = call.say("Your table is open. Press **Deal** when everyone is in.")
    await call.tell(lines(opened, position.lacking(call.say, lacks)))


async def _offer_to_close(call: Call, game: Game) -> None:
    if game.status is not Status.ASLEEP:
        raise refusals.ChannelTaken
    say = call.say
    text = say("This channel's game is asleep: all its players are away. Close it to make room?")
    if departures.closing_is_leaving(game, call.user_id):
        text += " " + say("For you, that counts as leaving the match and placing last.")
    button = Button(say("Close it"), action_id("close", game.id), Style.RED)
    await call.add(Screen(text, rows=[[button]]))


COMMANDS: Commands = (start, join, add_computer, deal)
ACTIONS = (
    Action("join", press_join),
    Action("computer", press_computer),
    Action("deal", press_deal),
    Action("set-rules", choose_rules),
    Action("set-pace", choose_pace),
    Action("rematch", press_rematch),
    Action("close", press_close),
)
