"""Every refusal in words: why, and what can be done instead."""

from bot.games import refusals as table
from bot.locales import translatable
from bot.render import position
from bot.render.context import RenderContext
from bot.render.move_refusals import explain_move
from bot.render.names import person_name, when
from engine import refusals as game

_FIXED: dict[type[game.Refusal], str] = {
    game.ChainNeedsActions: translatable(
        "Chaining needs Draw Twos. Turn on `action_cards`, or turn off `chaining`."
    ),
    table.NoGameHere: translatable("There's no game here. `/crazy8 start` opens one."),
    table.NoSuchGame: translatable("That game no longer exists. `/crazy8 start` opens a new one."),
    table.GameOver: translatable("That game is over. `/crazy8 start` opens a new one."),
    table.GameUnreadable: translatable(
        "Sorry, this game's record is damaged, and it has been set aside for the bot's operator. "
        "`/crazy8 start` opens a new one."
    ),
    table.StorageUnavailable: translatable(
        "I can't reach my records just now, so nothing was changed. Your game is safe; try again "
        "in a moment."
    ),
    table.ChannelTaken: translatable(
        "This channel already has a game. `/crazy8 table` shows it, and you can start yours in "
        "another channel or a thread."
    ),
    table.TargetAndRounds: translatable(
        "A match ends at a `target` or after a number of `rounds`. Give just one of them."
    ),
    table.NotDealt: translatable("The cards aren't dealt yet. The host starts with **Deal**."),
    table.AlreadyDealt: translatable(
        "The cards are already dealt. `/crazy8 table` shows the game."
    ),
    table.NotSeated: translatable(
        "You're not in this game, so that isn't yours to use. If the table has room, "
        "`/crazy8 join` asks for a seat."
    ),
    table.AlreadySeated: translatable("You already have a seat at this table."),
    table.HasLeft: translatable(
        "You left this match and can't rejoin it. You can play in the next one."
    ),
    table.KeptOut: translatable("You can't join this game. You're welcome to the next one."),
    table.NotInvited: translatable("This table is invitation-only. Its host can invite you."),
    table.CameTooOften: translatable(
        "You've joined and left this game too often. You're welcome to the next one."
    ),
    table.AlreadyAsked: translatable(
        "You've asked already, and the players have yet to answer. `/crazy8 leave` withdraws that."
    ),
    table.TooManyRequests: translatable(
        "Others are waiting for the players' answer. Try again later."
    ),
    table.NoSuchRequest: translatable("That request has already been answered or withdrawn."),
    table.Asleep: translatable(
        "All of this game's players are away, so nobody can let you in. `/crazy8 start` makes "
        "room for a game of your own."
    ),
    table.SeatGone: translatable("That player is no longer at the table."),
    table.TournamentTable: translatable(
        "This is a tournament's table, so it has no pauses, holidays, agreed ends or late joiners."
    ),
    table.NobodyToAgree: translatable(
        "There is nobody to agree with. `/crazy8 leave` gives up the match."
    ),
    table.OwnLoss: translatable(
        "You're behind in this match, so you can't end it as a moderator. Propose that with "
        "`/crazy8 end`, or `/crazy8 leave` first."
    ),
    table.OwnTournamentTable: translatable(
        "You're playing at this tournament table, so another moderator has to end it."
    ),
    table.OwnLossInTournament: translatable(
        "You're behind in your tournament match, so you can't end it early. Finish it, or "
        "`/crazy8 leave` first."
    ),
    table.NothingRunning: translatable(
        "You're in no running match, so nothing is waiting for you."
    ),
    table.NotDealtIn: translatable("You have no cards yet. You'll be dealt in at the next round."),
    table.OldButton: translatable("That button was for an earlier move, so it did nothing."),
    table.Paused: translatable("The game is paused. Any player can `/crazy8 resume` it."),
    table.NoClock: translatable("This game has no clock, so play whenever you like."),
    table.NoOpponent: translatable(
        "A game in a DM needs at least one computer. To play with people, start one in a server."
    ),
    table.NothingToResume: translatable("The game is already running, and your seat is yours."),
    table.NotAsleep: translatable("Someone has woken that game, so it stays open."),
    table.NoneWaiting: translatable(
        "None of your games is waiting for you. `/crazy8 games` lists them."
    ),
    table.ServerOnly: translatable("That works in a server's channel, not in a DM."),
    table.UnknownSuit: translatable("That isn't a suit. Choose spades, hearts, clubs or diamonds."),
    table.NotInThisGame: translatable("That person has no seat in this channel's game."),
    table.UnknownButton: translatable(
        "I don't know that button. `/crazy8 hand` gives you fresh ones."
    ),
    table.NotInThread: translatable(
        "I'm not in this private thread. Mention me here, then try again."
    ),
    table.DrawOrPlay: translatable(
        "To draw, use `/crazy8 draw`. To play your Draw Two, name its suit too."
    ),
    table.TwoSuits: translatable("You named two different suits to call. Name just one."),
}


class WordedRefusal(game.Refusal):
    """A refusal that brings its own words, so that a feature can keep them in its own package."""

    def words(self, say: RenderContext) -> str:
        """The reply."""
        raise NotImplementedError


def explain(say: RenderContext, refusal: game.Refusal) -> str:
    """The reply to a refusal."""
    if isinstance(refusal, WordedRefusal):
        return refusal.words(say)
    if isinstance(refusal, table.MoveRefused):
        return explain_move(say, refusal.reason, refusal.view) or explain(say, refusal.reason)
    if message := _FIXED.get(type(refusal)):
        return say(message)
    return _about_table(say, refusal)


def _about_table(say: RenderContext, refusal: game.Refusal) -> str:
    match refusal:
        case game.TooFewPlayers():
            return say("It takes two to play. Wait for someone to join, or press **Add computer**.")
        case game.TooManyPlayers(most):
            return say("A table seats at most {count}.", count=most)
        case game.DeckTooSmall(players, hand_size, cards):
            return say(
                "{players} hands of {size} would leave none of the {cards} cards to turn up. "
                "It takes a smaller `hand_size`, or fewer players.",
                players=players,
                size=hand_size,
                cards=cards,
            )
        case table.TooManyInvited(most):
            return say("A table can invite at most {count} people.", count=most)
        case table.TooManyTables(most):
            return say(
                "You already host {count} open tables in this server. Finish or leave one first; "
                "`/crazy8 games` lists them.",
                count=most,
            )
        case table.HostOnly(host):
            return say("Only the host, {name}, can change the table.", name=person_name(say, host))
        case table.HostDeals(host, anyone_at):
            text = say(
                "The host, {name}, deals. If they don't, you can after a wait.",
                name=person_name(say, host),
            )
            return f"{text} ⏳ {when(anyone_at)}"
        case table.OthersTurn(name):
            return say(
                "It's not your turn: {name} is playing. I'll tell you when it is.",
                name=person_name(say, name),
            )
        case table.BotNotInServer(invite_link):
            return say(
                "This server has my commands, but I'm not a member, so I can't post a table. "
                "Someone with **Manage Server** can [add me]({link}).",
                link=f"<{invite_link}>",
            )
        case table.CannotPost(permissions):
            lacking = position.lacking(say, permissions)
            return say("I can't post there, so I didn't open a table.") + f"\n{lacking}"
        case table.TooFast(until):
            return (
                say("That's a lot at once. Please try again after a wait.") + f" ⏳ {when(until)}"
            )
    raise TypeError(f"No words for {type(refusal).__name__}")
