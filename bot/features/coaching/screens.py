"""The hint, the question before the first one, and the review with its progress."""

from dataclasses import replace

from bot.features.coaching.buttons import HintRequest, hint_id
from bot.features.coaching.own_decisions import Coverage
from bot.features.coaching.wording import move_words, outcome_words, reason_words
from bot.games.views import TableView
from bot.render import position, story
from bot.render.cards import hand_text
from bot.render.confirmation import confirmation
from bot.render.context import RenderContext
from bot.render.names import seat_name
from bot.render.screen import Button, Colour, Panel, Screen, action_id, lines, paragraphs
from engine.coaching.hints import Hint
from engine.coaching.mistakes import Mistake
from engine.coaching.review import Review
from engine.opponents.inference import unseen_cards
from engine.views import SeatView

PROGRESS_STEPS = 10
STORY_STEPS = 3
MISTAKE_CHARACTERS = 1900
"""Discord allows 6,000 characters over all the panels of a message, with their titles."""


def first_hint_question(say: RenderContext, game_id: int) -> Screen:
    """What a hint costs. It takes the place of the hand, so both buttons bring that back."""
    return confirmation(
        say,
        "💡 " + say("A win with hints isn't counted, and a loss still is. Do you want a hint?"),
        say("Show the hint"),
        hint_id(game_id, HintRequest.AGREED),
        Button(say("Play on without"), action_id("hand", game_id)),
    )


def hint_note(say: RenderContext, table: TableView, view: SeatView, hint: Hint) -> str:
    """The hint, as a line above the hand."""
    move = move_words(say, hint.move, view)
    if hint.call_first:
        advice = say("Hint: call your last card, then **{move}**.", move=move)
    else:
        advice = say("Hint: **{move}**.", move=move)
    return f"💡 {advice} {reason_words(say, table, view, hint.reason)}"


def no_choice_note(say: RenderContext) -> str:
    """The answer where a first hint would stop a win from counting, for nothing."""
    return "💡 " + say("You have only one move, so this doesn't count as a hint.")


def progress_screen(say: RenderContext, table: TableView, progress: float) -> Screen:
    """How far a review has got."""
    filled = int(progress * PROGRESS_STEPS)
    return Screen(
        lines(
            "🔍 " + say("Going through your moves in match #{number}…", number=table.id),
            "▰" * filled + "▱" * (PROGRESS_STEPS - filled),
        )
    )


def review_screen(
    say: RenderContext, table: TableView, review: Review, coverage: Coverage
) -> Screen:
    """The verdict, and a panel for each mistake."""
    title = "🔍 **" + say("Your review of match #{number}", number=table.id) + "**"
    panels = [_mistake(say, table, one, number) for number, one in enumerate(review.mistakes, 1)]
    notes = [f"-# {note}" for note in _small_print(say, table, review, coverage)]
    return Screen(lines(title, _verdict(say, review), *notes), panels)


def _verdict(say: RenderContext, review: Review) -> str:
    if not review.decisions:
        return say("You made no move that had an alternative, so there is nothing to review.")
    looked = say.plural(
        "I went through {count} decision of yours, knowing only what you could see.",
        "I went through {count} decisions of yours, knowing only what you could see.",
        review.decisions,
    )
    if not review.mistakes:
        return f"{looked} {say('Nothing was clearly wrong.')}"
    found = say.plural("This one cost the most.", "These cost the most.", len(review.mistakes))
    return f"{looked} {found}"


def _small_print(
    say: RenderContext, table: TableView, review: Review, coverage: Coverage
) -> list[str]:
    notes = []
    if not (table.rules.countdown or all(one.outcome for one in review.mistakes)):
        notes.append(say("Points are the average change in your lead, over many possible deals."))
    if any(one.outcome for one in review.mistakes):
        notes.append(say("Once the stock is gone every card is known, so those results are exact."))
    if coverage.cut_short:
        notes.append(say("The match was long, so these are only your last decisions."))
    if coverage.authors_unknown:
        notes.append(
            say(
                "This match is from before I kept track of who made each move, "
                "so it may include moves that were made for you."
            )
        )
    return notes


def _mistake(say: RenderContext, table: TableView, mistake: Mistake, number: int) -> Panel:
    view, text = mistake.view, _position_and_advice(say, table, mistake)
    with_story = lines(*story.tell(say, table, view.public.history[-STORY_STEPS:]), text)
    if len(with_story) <= MISTAKE_CHARACTERS:
        text = with_story
    picture = None
    if say.pictures:
        picture = replace(position.picture(say, view, on_turn=True), name=f"position-{number}.png")
    return Panel(_cost(say, mistake), text, Colour.TURN, picture)


def _position_and_advice(say: RenderContext, table: TableView, mistake: Mistake) -> str:
    view, rules = mistake.view, table.rules
    public = view.public
    held = hand_text(say, view.hand, rules)
    seen = lines(
        _known_hand(say, table, view) if mistake.outcome else f"-# {_others(say, table, view)}",
        None if say.pictures else position.top_card(say, public),
        None if say.pictures else say("Your hand: {cards}", cards=held),
    )
    advice = lines(
        "❌ " + say("Played: **{move}**", move=move_words(say, mistake.made, view)),
        outcome_words(say, mistake.outcome, rules) if mistake.outcome else None,
        "✅ " + say("Better: **{move}**", move=move_words(say, mistake.better, view)),
        reason_words(say, table, view, mistake.reason),
    )
    return paragraphs((seen, advice))


def _cost(say: RenderContext, mistake: Mistake) -> str:
    public, cost = mistake.view.public, round(mistake.points)
    number = public.round_number
    if mistake.decides_match:
        return say("Round {number}: the match turned on this", number=number)
    if public.rules.countdown and mistake.outcome:
        return say("Round {number}: the round turned on this", number=number)
    if public.rules.countdown:
        return say(
            "Round {number}: about {percent}% off your chance of winning it",
            number=number,
            percent=cost,
        )
    if mistake.outcome:
        return say.plural(
            "Round {number}: {count} point", "Round {number}: {count} points", cost, number=number
        )
    return say.plural(
        "Round {number}: about {count} point",
        "Round {number}: about {count} points",
        cost,
        number=number,
    )


def _known_hand(say: RenderContext, table: TableView, view: SeatView) -> str:
    """The other player's hand in a known ending, which is all the cards not yet seen."""
    return say(
        "{name} had to be holding: {cards}",
        name=seat_name(say, table.seats[view.public.seat_after(view.seat)]),
        cards=hand_text(say, sorted(unseen_cards(view)), table.rules),
    )


def _others(say: RenderContext, table: TableView, view: SeatView) -> str:
    """How many cards each other player held, from the next to play onwards."""
    public = view.public
    seats = [public.seat_after(view.seat, places) for places in range(1, len(public.hand_sizes))]
    return " · ".join(
        f"{seat_name(say, table.seats[seat])}: "
        + say.plural("{count} card", "{count} cards", public.hand_sizes[seat])
        for seat in seats
    )
