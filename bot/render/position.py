"""The state of play, shared by the table and the hand."""

from bot.games.seats import Seat
from bot.games.status import Status, Vote
from bot.games.views import TableView
from bot.locales import translatable
from bot.render import proposals, scores
from bot.render.cards import (
    card_name,
    card_text,
    card_with_effect,
    kinds_of,
    suit_name,
    suit_text,
    with_icons,
)
from bot.render.context import RenderContext
from bot.render.names import seat_name, when
from bot.render.pictures import Deck, Piles, position_picture
from bot.render.rules import LEVEL_NAMES
from bot.render.screen import Attachment, Button, Style, action_id, facts, lines
from engine.cards import JOKER
from engine.effects import Effect
from engine.views import PublicView, SeatView

LONGEST_NAMES = 120
"""Several proposals can be open at once, so a longer list of names is given as a count."""
PERMISSION_NAMES = {
    "view_channel": translatable("View Channel"),
    "connect": translatable("Connect"),
    "send_messages": translatable("Send Messages"),
    "send_messages_in_threads": translatable("Send Messages in Threads"),
    "create_public_threads": translatable("Create Public Threads"),
    "manage_threads": translatable("Manage Threads"),
    "embed_links": translatable("Embed Links"),
    "attach_files": translatable("Attach Files"),
}


def top_card(say: RenderContext, public: PublicView) -> str:
    """The middle of the table in large words, for a reader who has no pictures."""
    heading, chain, stock = _middle(say, public)
    return lines(f"### {heading}", chain and f"### {chain}", f"-# {stock}")


def top_card_line(say: RenderContext, public: PublicView) -> str:
    """The middle of the table in one line, for a reader whose picture leaves it out."""
    heading, chain, stock = _middle(say, public)
    return facts(f"**{heading}**", chain, stock)


def _middle(say: RenderContext, public: PublicView) -> tuple[str, str | None, str]:
    """The top card, any draw chain, and the stock."""
    card = card_text(say, public.top, public.rules)
    if public.suit_owed:
        heading = say("Top card: {card}, suit to come", card=card)
    elif public.suit_called:
        heading = say("Top card: {card} → {suit}", card=card, suit=suit_text(say, public.suit))
    else:
        heading = say("Top card: {card}", card=card)
    chain = say.plural("Draw chain: {count} card", "Draw chain: {count} cards", public.chain)
    stock = say("Stock: {count}", count=public.stock_size)
    return with_icons(say, heading), f"🔥 {chain}" if public.chain else None, stock


def top_card_name(say: RenderContext, public: PublicView) -> str:
    """The card to follow in words alone, for notifications and alt text."""
    card = card_name(say, public.top, public.rules)
    if public.suit_called and not public.suit_owed:
        return say("{card}, with {suit} called", card=card, suit=suit_name(say, public.suit))
    return card


def chain_answers(say: RenderContext, view: SeatView) -> str:
    """Which cards would pass the draw chain on, or cancel it."""
    public = view.public
    answers = kinds_of(say, public.fitting(view.seat).intersection(public.rules.deck), public.rules)
    return say("Answer with {cards}.", cards=say.one_of(answers))


def piles(public: PublicView) -> Piles:
    """The middle of the table, for a picture."""
    any_suit = public.suit_owed or (public.top == JOKER and not public.suit_called)
    effect = public.rules.effects.get(public.top, Effect.PLAIN)
    return Piles(
        public.top,
        None if any_suit else public.suit,
        public.stock_size,
        public.chain,
        Effect.WILD if public.suit_called else effect,
    )


def deck(say: RenderContext, public: PublicView, seat: int = 0) -> Deck:
    """How a seat's cards look to this reader."""
    return Deck.of(public.rules, say.four_colour, public.dealt_totals[seat])


def picture(say: RenderContext, view: SeatView, *, on_turn: bool) -> Attachment:
    """What one seat sees, with alt text. On its turn, the cards that fit are raised.

    Between turns it leaves out the piles, so that other people's moves need no new upload.
    """
    public, look = view.public, deck(say, view.public, view.seat)
    effect = look.seat_rules.effect
    cards = ", ".join(card_with_effect(say, card, effect(card), public.rules) for card in view.hand)
    held = say("Your hand: {cards}", cards=cards)
    if not on_turn:
        drawing = position_picture(None, view.hand, look, drawn=view.drawn)
        return Attachment("hand.png", drawing, held)
    # Whoever is calling a suit has no card to play, but needs a clear look at their hand.
    playable = None if public.suit_owed else view.playable
    drawing = position_picture(piles(public), view.hand, look, playable, view.drawn)
    return Attachment("hand.png", drawing, f"{piles_alt_text(say, public)} {held}")


def piles_alt_text(say: RenderContext, public: PublicView) -> str:
    """The middle of the table, as a screen reader should say it."""
    card = top_card_name(say, public)
    words = say("Top card: {card}. Stock: {count}.", card=card, count=public.stock_size)
    chain = say.plural("Draw chain: {count} card", "Draw chain: {count} cards", public.chain)
    return f"{words} {chain}." if public.chain else words


def player(say: RenderContext, table: TableView, public: PublicView, number: int) -> str:
    """One seat's name, cards and total."""
    seat = table.seats[number]
    name = seat_name(say, seat)
    if number >= len(public.hand_sizes):
        return say("{name} joins at the next deal", name=name)
    held = public.hand_sizes[number]
    cards = say.plural("{count} card", "{count} cards", held)
    if seat.level:
        name += f" ({say(LEVEL_NAMES[seat.level])})"
    return facts(
        f"**{name}**" if number == public.turn else name,
        f"**{cards}** ❗" if held == 1 else cards,
        scores.short_total(say, public, number),
        _absence(say, seat),
    )


def whose_turn(say: RenderContext, seat: Seat) -> str | None:
    """What is happening on a seat's turn, unless its own player is simply to play."""
    name = seat_name(say, seat)
    if seat.level is None and not seat.present:
        return say("The computer is playing for {name}.", name=name)
    return say("{name} is away, and the game waits.", name=name) if seat.holiday else None


def round_name(say: RenderContext, public: PublicView) -> str:
    """The round's number, out of how many if that is fixed."""
    if public.rules.rounds:
        return say(
            "Round {number} of {rounds}", number=public.round_number, rounds=public.rules.rounds
        )
    return say("Round {number}", number=public.round_number)


def halted(say: RenderContext, table: TableView) -> str | None:
    """Until when a game that is paused or asleep stays so."""
    if table.status is Status.PAUSED:
        return "⏸️ " + timed(say("Resumes by itself"), table.alarm_at)
    if table.status is Status.ASLEEP:
        why = "💤 " + say("Everyone is away, so the game sleeps.")
        if any(seat.holiday for seat in table.seats):
            return why
        return lines(why, "-# " + timed(say("Closes by itself"), table.alarm_at))
    return None


def timed(label: str, moment: float) -> str:
    """A label and a time. Discord writes the time in its own language, so it stands apart."""
    return facts(label, when(moment))


def open_votes(say: RenderContext, table: TableView) -> str:
    """A line for each proposal that is waiting for answers."""
    return lines(*(open_vote(say, table, motion) for motion in table.awaited))


def holiday(say: RenderContext, seat: Seat) -> str | None:
    """Until when a person is on holiday, and what the game does meanwhile."""
    if seat.holiday is None:
        return None
    name, waits_until = seat_name(say, seat), seat.holiday.waits_until
    if waits_until == seat.holiday.until:
        return "🧳 " + timed(say("The game waits until {name} is back", name=name), waits_until)
    back = "🧳 " + timed(
        say("The computer plays until {name} is back", name=name), seat.holiday.until
    )
    if waits_until is None:
        return back
    return lines(
        "⏳ " + timed(say("The game waits, and then the computer steps in"), waits_until), back
    )


def agree_button(say: RenderContext, table: TableView, motion: Vote) -> Button:
    """The button that votes for a proposal."""
    return Button(say(proposals.AGREEING[motion]), action_id(motion, table.id))


def answer_buttons(say: RenderContext, table: TableView, guest_id: int) -> list[Button]:
    """The buttons that answer a request to join."""
    return [
        Button(say("Admit"), action_id("admit", table.id, guest_id), Style.GREEN),
        Button(say("Decline"), action_id("decline", table.id, guest_id)),
    ]


def hand_button(say: RenderContext, table: TableView) -> Button:
    """The button that shows whoever presses it their own hand."""
    return Button(say("My hand"), action_id("hand", table.id), Style.BLUE, "🃏")


def table_buttons(say: RenderContext, table: TableView, viewer: int | None = None) -> list[Button]:
    """The buttons for resuming, coming back and agreeing that apply to a seat, or to anyone."""
    seats = range(len(table.seats)) if viewer is None else (viewer,)
    buttons = []
    if table.status is Status.PAUSED:
        buttons.append(Button(say("Resume"), action_id("resume", table.id), Style.GREEN))
    elif any(table.seats[seat].away or table.seats[seat].holiday for seat in seats):
        buttons.append(Button(say("I'm back"), action_id("back", table.id), Style.GREEN))
    for motion, awaited in table.awaited.items():
        if any(seat in awaited for seat in seats):
            buttons.append(agree_button(say, table, motion))
    return buttons


def permission_names(say: RenderContext, permissions: tuple[str, ...]) -> str:
    """Permissions as Discord's settings name them."""
    return say.all_of([f"**{say(PERMISSION_NAMES[name])}**" for name in permissions])


def lacking(say: RenderContext, permissions: tuple[str, ...]) -> str | None:
    """A line naming the permissions that the bot is missing, if any."""
    if not permissions:
        return None
    names = permission_names(say, permissions)
    return "⚠️ " + say(
        "I lack {permissions} in the game's channel. A moderator can grant that.", permissions=names
    )


def _absence(say: RenderContext, seat: Seat) -> str | None:
    if seat.left:
        return "🤖 " + say("left")
    if seat.away or seat.holiday:
        return ("🤖 " if seat.away else "🧳 ") + say("away")
    return None


def open_vote(say: RenderContext, table: TableView, motion: Vote) -> str:
    """Who proposed a motion, and who has yet to agree."""
    names = say.all_of([seat_name(say, table.seats[seat]) for seat in table.awaited[motion]])
    if len(names) > LONGEST_NAMES:
        names = say.plural("{count} player", "{count} players", len(table.awaited[motion]))
    proposal = say(
        proposals.HEADLINES[motion], name=seat_name(say, table.seats[table.proposers[motion]])
    )
    return f"✋ {proposal} " + say("Still to agree: {names}.", names=names)
