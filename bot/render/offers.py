"""Challenges and rematches in words, and the running score that a rematch goes on from."""

from bot.games.guest_list import Offer
from bot.games.views import TableView
from bot.render import lobby
from bot.render.context import RenderContext
from bot.render.names import mention, seat_name
from bot.render.screen import Button, Colour, Panel, Screen, Style, action_id, facts, lines
from bot.render.terms import terms


def offer_table(say: RenderContext, table: TableView, offer: Offer) -> Screen:
    """What the channel sees while an offer is open."""
    if not offer.is_challenge:
        return lobby.lobby(say, table).under(lines(running_score(say, table), _waiting(say, offer)))
    text = say(
        "{rival}, **{name}** challenges you to Crazy Eights.",
        rival=" ".join(mention(seat.user_id) for seat in offer.awaited if seat.user_id),
        name=seat_name(say, table.host),
    )
    small_print = lines(terms(say, table, guests=1), lobby.closing_time(say, table))
    rules = Button(say("Rules"), action_id("rules", table.id))
    return Screen(
        lines(text, running_score(say, table)),
        [Panel(None, small_print, Colour.FELT)],
        [[*answers(say, table.id), rules]],
    )


def answers(say: RenderContext, lobby_id: int) -> list[Button]:
    """Accept and Decline."""
    return [
        Button(say("Accept"), action_id("join", lobby_id), Style.GREEN),
        Button(say("Decline"), action_id("refuse", lobby_id)),
    ]


def waiting_screen(say: RenderContext, table: TableView, offer: Offer) -> Screen:
    """The answer to someone who has made or accepted an offer that others have yet to."""
    buttons = [Button(say("Cancel"), action_id("leave", table.id))]
    if sum(not seat.level for seat in table.seats) > 1:
        buttons.append(Button(say("Deal without them"), action_id("deal", table.id)))
    return Screen(lines(_waiting(say, offer), lobby.closing_time(say, table)), rows=[buttons])


def running_score(say: RenderContext, table: TableView) -> str | None:
    """Who is ahead over all the matches that just these people have played."""
    score = [(seat_name(say, seat), wins) for seat, wins in table.running_score]
    return score_text(say, score) if score else None


def score_text(say: RenderContext, score: list[tuple[str, int]]) -> str:
    """Names with their wins, best first, as one line."""
    (leader, most), (_, next_most), *rest = score
    if rest:
        return say("Wins so far: {score}", score=facts(*(f"{n}\u00a0{wins}" for n, wins in score)))
    if most == next_most:
        return say("Level at {score}", score=f"{most}–{most}")
    return say("{name} leads {score}", name=leader, score=f"{most}–{next_most}")


def _waiting(say: RenderContext, offer: Offer) -> str:
    names = say.all_of([seat_name(say, seat) for seat in offer.awaited])
    return "⏳ " + say("The cards are dealt as soon as this is accepted by {names}.", names=names)
