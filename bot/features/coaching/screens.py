"""The hint, the question before the first one, and the review with its progress."""

from dataclasses import replace

from bot.features.coaching.buttons import HintRequest, hint_id
from bot.features.coaching.own_decisions import Coverage
from bot.features.coaching.wording import move_words, reason_words
from bot.games.views import TableView
from bot.render import position, story
from bot.render.cards import hand_text
from bot.render.context import RenderContext
from bot.render.names import seat_name
from bot.render.screen import Button, Colour, Panel, Screen, Style, action_id, lines, paragraphs
from engine.coaching.hints import Hint, reason_to_prefer
from engine.coaching.review import Mistake, Review
from engine.views import SeatView

PROGRESS_STEPS = 10
STORY_STEPS = 3
MISTAKE_CHARACTERS = 1900
"""Discord allows 6,000 characters over all the panels of a message, with their titles."""


def first_hint_question(say: RenderContext, game_id: int) -> Screen:
    """What a hint costs. It takes the place of the hand, so both buttons bring that back."""
    return Screen(
        "💡 "
        + say(
            "A match with hints stays off the boards. Your stats won't count a win, "
            "but will still count a loss. Do you want a hint?"
        ),
        rows=[
            [
                # A double tap on Hint lands on the first button, so that is the harmless one.
                Button(say("Play on without"), action_id("hand", game_id)),
                Button(say("Show the hint"), hint_id(game_id, HintRequest.AGREED), Style.RED),
            ]
        ],
    )


def hint_note(say: RenderContext, table: TableView, hint: Hint) -> str:
    """The hint, as a line above the hand."""
    move = say("Hint: **{move}**.", move=move_words(say, hint.move, table.rules))
    return f"💡 {move} {reason_words(say, table, hint.reason)}"


def no_choice_note(say: RenderContext) -> str:
    """The answer where a first hint would cost the match its place on the boards for nothing."""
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
    notes = [f"-# {note}" for note in _small_print(say, review, coverage)]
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


def _small_print(say: RenderContext, review: Review, coverage: Coverage) -> list[str]:
    notes = []
    if review.mistakes:
        notes.append(say("Points are the average change in your lead, over many possible deals."))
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
    view, rules = mistake.view, table.rules
    public = view.public
    title = say.plural(
        "Round {number}: about {count} point",
        "Round {number}: about {count} points",
        round(mistake.points),
        number=public.round_number,
    )
    held = hand_text(say, view.hand, rules)
    reason = reason_to_prefer(view, mistake.better, mistake.made)
    seen = lines(
        f"-# {_others(say, table, view)}",
        None if say.pictures else position.top_card(say, public),
        None if say.pictures else say("Your hand: {cards}", cards=held),
    )
    advice = lines(
        "❌ " + say("Played: **{move}**", move=move_words(say, mistake.made, rules)),
        "✅ " + say("Better: **{move}**", move=move_words(say, mistake.better, rules)),
        reason_words(say, table, reason) if reason else None,
    )
    text = paragraphs((seen, advice))
    with_story = lines(*story.tell(say, table, public.history[-STORY_STEPS:]), text)
    if len(with_story) <= MISTAKE_CHARACTERS:
        text = with_story
    picture = None
    if say.pictures:
        picture = replace(position.picture(say, view, on_turn=True), name=f"position-{number}.png")
    return Panel(title, text, Colour.TURN, picture)


def _others(say: RenderContext, table: TableView, view: SeatView) -> str:
    """How many cards each other player held, from the next to play onwards."""
    public = view.public
    seats = [public.seat_after(view.seat, places) for places in range(1, len(public.hand_sizes))]
    return " · ".join(
        f"{seat_name(say, table.seats[seat])}: "
        + say.plural("{count} card", "{count} cards", public.hand_sizes[seat])
        for seat in seats
    )
