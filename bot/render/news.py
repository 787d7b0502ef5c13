"""News in words, for a DM or for the channel."""

from bot.games.news import PROPOSALS, News, NewsKind
from bot.games.status import Status
from bot.games.views import TableView
from bot.locales import translatable
from bot.render import lobby, offers, position, proposals
from bot.render.context import RenderContext
from bot.render.hand import table_link
from bot.render.names import person_name, place_text
from bot.render.screen import Button, Screen, Style, action_id, lines
from bot.render.terms import terms
from engine.rules import Rules

_MOTIONS = {kind: motion for motion, kind in PROPOSALS.items()}
_HEADLINES = {
    NewsKind.LEFT: translatable("{name} has left the game."),
    NewsKind.TAKEN_OFF: translatable("{name} has been removed from the game."),
    NewsKind.INVITED: translatable("{name} invites you to a game of Crazy Eights."),
    NewsKind.UNSEATED: translatable("The host has taken you off this table."),
    NewsKind.REMOVED: translatable("A moderator has taken you out of this game."),
    NewsKind.SETUP_CHANGED: translatable("{name} has changed what your table will play."),
    NewsKind.READY_TO_DEAL: translatable("Your table is ready to deal."),
    NewsKind.ABOUT_TO_LAPSE: translatable("Your lobby will close soon unless someone deals."),
    NewsKind.ASKED_TO_JOIN: translatable("{name} asks to join your match, from the next round."),
    NewsKind.ADMITTED: translatable("You're in from the next round."),
    NewsKind.DECLINED: translatable(
        "The players are keeping this match as it is. Catch the next one!"
    ),
    NewsKind.UNANSWERED: translatable(
        "The match ended before anyone answered your request to join."
    ),
    NewsKind.PRIVATE_UNANSWERED: translatable(
        "That match has become a private game, so you can't join it."
    ),
    **{kind: proposals.HEADLINES[motion] for kind, motion in _MOTIONS.items()},
    NewsKind.WENT_LIVE: translatable("The table is playing live now, at two minutes a turn."),
    NewsKind.WENT_SLOW: translatable("The table is back at its slow pace."),
    NewsKind.LAST_ROUND: translatable("Everyone agreed that this round is the last."),
    NewsKind.ON_HOLIDAY: translatable("{name} is going away for a while."),
    NewsKind.RETURNED: translatable("{name} is back."),
    NewsKind.WITHDRAWN: translatable("{name} has withdrawn their proposal."),
    NewsKind.REMATCH: translatable("{name} offers you a rematch."),
    NewsKind.WENT_PRIVATE: translatable(
        "Someone else wanted the channel, so your match against the computer goes on privately, "
        "with no clock. Tap **My hand** to play on."
    ),
}


def news_screen(say: RenderContext, table: TableView, news: News, *, by_dm: bool) -> Screen:
    """One item. In the channel, the sender puts the mentions before its text."""
    text = lines(
        say(_HEADLINES[news.kind], name=person_name(say, news.name)),
        _details(say, table, news),
        f"-# {place_text(say, table.place)}" if by_dm else None,
    )
    buttons = _buttons(say, table, news)
    if by_dm:
        # This message pushes the one with their hand out of sight.
        in_play = table.public and not table.status.over and news.kind is not NewsKind.ADMITTED
        buttons += [position.hand_button(say, table)] if in_play else []
        buttons.append(table_link(say, table))
    elif news.kind is NewsKind.WENT_PRIVATE:
        buttons.append(position.hand_button(say, table))
    return Screen(text, rows=[buttons] if buttons else [])


def late_start(say: RenderContext, rules: Rules) -> str:
    """The total with which someone joins a running match."""
    if rules.countdown:
        return say("You start with no rounds won.")
    if rules.lowest_wins:
        return say("You start level with the highest total.")
    return say("You start at 0 points.")


def _details(say: RenderContext, table: TableView, news: News) -> str | None:
    match news.kind:
        case NewsKind.INVITED | NewsKind.SETUP_CHANGED:
            return terms(say, table, guests=len(news.mentions))
        case NewsKind.READY_TO_DEAL | NewsKind.ABOUT_TO_LAPSE:
            return lines(lobby.seat_list(say, table), lobby.closing_time(say, table))
        case NewsKind.LEFT | NewsKind.TAKEN_OFF if table.status is Status.LOBBY:
            return lobby.seat_list(say, table)
        case NewsKind.LEFT | NewsKind.TAKEN_OFF if any(
            s.user_id == news.about for s in table.seats
        ):
            return say("The computer plays that seat from now on.")
        case NewsKind.ADMITTED:
            return late_start(say, table.rules)
        case NewsKind.REMATCH:
            return offers.running_score(say, table)
        case NewsKind.LIVE_PROPOSED | NewsKind.WENT_LIVE:
            return "-# " + proposals.live_note(say)
        case NewsKind.ON_HOLIDAY:
            seat = next(seat for seat in table.seats if seat.user_id == news.about)
            return position.holiday(say, seat)
    return None


def _buttons(say: RenderContext, table: TableView, news: News) -> list[Button]:
    match news.kind:
        case NewsKind.INVITED:
            return [Button(say("Join"), action_id("join", table.id), Style.BLUE)]
        case NewsKind.REMATCH:
            return offers.answers(say, table.id)
        case NewsKind.SETUP_CHANGED:
            return [Button(say("Leave"), action_id("leave", table.id))]
        case NewsKind.READY_TO_DEAL | NewsKind.ABOUT_TO_LAPSE if len(table.seats) > 1:
            return [Button(say("Deal"), action_id("deal", table.id), Style.GREEN)]
        case NewsKind.ASKED_TO_JOIN if news.about:
            return position.answer_buttons(say, table, news.about)
        case kind if kind in _MOTIONS:
            return [position.agree_button(say, table, _MOTIONS[kind])]
    return []
