"""Editing a message that is no longer true. `bot.outbox.corrections` decides when."""

from dataclasses import replace
from functools import partial

import discord

from bot.delivery.api import DiscordApi
from bot.delivery.player_screen import player_screen
from bot.games.game import Game
from bot.games.news import News
from bot.games.people import Person
from bot.games.views import table_view
from bot.outbox import claims, corrections, outcomes
from bot.outbox.audience import still_true
from bot.outbox.outcomes import Outcome
from bot.outbox.record import CHANNEL, Claims, Outbox
from bot.render.context import RenderContext
from bot.render.corrections import brief, lapsed
from bot.render.names import mention
from bot.render.news import news_screen
from bot.render.screen import Screen
from bot.service.failures import is_transient


async def correct(
    api: DiscordApi, voice: RenderContext, game: Game, outbox: Outbox, person: Person | None
) -> Outcome:
    """Make the correction that is pending for a person or, with none, for the channel."""
    recipient = person.id if person else CHANNEL
    message = outbox.pending[recipient]
    sent = outbox.find_sent(message.corrects)
    if sent is None or sent.open_in:
        return lambda _, box: outcomes.finish(box, recipient, message)
    say = voice.for_person(person) if person else replace(voice, language=game.place.language)
    if sent.news:
        screen, says = true_news(say, game, sent.news, recipient)
    else:
        screen, says = true_hand(say, game, outbox, person or Person(recipient))
    edit = partial(api.edit, message_id=sent.id, screen=screen)
    try:
        await (api.dms.in_channel(person, edit) if person else edit(game.place.channel_id))
    except discord.HTTPException as error:
        if is_transient(error):
            raise
        # It has been deleted, or is out of the bot's reach.
        says = claims.FINAL

    def done(game: Game, outbox: Outbox) -> None:
        outcomes.finish(outbox, recipient, message)
        corrections.edited(outbox, sent.id, says)

    return done


def true_hand(
    say: RenderContext, game: Game, outbox: Outbox, person: Person
) -> tuple[Screen, Claims]:
    """What a hand should say now, and what that claims.

    It is shown whole only if there is a move to make. The brief note in its place stays true as the
    turn goes round, so someone who plays in the channel costs no further edits.
    """
    seat, missing = game.find_seat(person.id), outbox.missing_permissions
    has_move = game.waiting_on == person.id and not game.place.is_private
    if has_move or (game.status.over and seat is not None):
        screen = player_screen(say, game, person, by_dm=True, missing_permissions=missing)
        return screen, claims.of_hand(game, person.id)
    return brief(say, table_view(game, seat), seat), claims.of_hand(game, person.id, brief=True)


def true_news(say: RenderContext, game: Game, news: News, recipient: int) -> tuple[Screen, Claims]:
    """What an item should say now, and what that claims."""
    table, by_dm = table_view(game), recipient != CHANNEL
    says = claims.of_news(game, news, recipient)
    readers = [user for user in news.mentions or (recipient,) if still_true(game, news, user)]
    if not readers:
        return lapsed(say, table, news, by_dm=by_dm), says
    if (seat := claims.proposer(game, news)) is not None:
        news = replace(news, name=game.seats[seat].name)
    screen = news_screen(say, table, news, by_dm=by_dm)
    pings = () if by_dm else map(mention, readers)
    return replace(screen, text=" ".join((*pings, screen.text))), says
