"""A match as a text file, told in the same words as at the table."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from bot.features.records.history.score_sheet import Transcript
from bot.features.records.history.sheet_screen import rules_and_length, state
from bot.games.seats import Author
from bot.games.views import TableView
from bot.locales import translatable
from bot.render import scores, story
from bot.render.cards import card_sign
from bot.render.context import RenderContext
from bot.render.names import seat_name
from bot.render.screen import Attachment, Screen, facts, lines, paragraphs
from engine.cards import Card
from engine.replay import PlayedRound
from engine.views import Step

# An escaped character, bold markers, the marker of small print, the gap that keeps a name from
# pinging, or the gap between a rank and its suit.
_FOR_DISCORD = re.compile(r"\\(.)|\*\*|^-# |(?<=@)\u200b|\u202f(?=[♠♥♣♦])", re.MULTILINE)
_MADE_FOR = {
    Author.TIMEOUT: translatable("by the computer, as time ran out"),
    Author.STAND_IN: translatable("by the computer, standing in"),
    Author.AUTO_PLAY: translatable("by auto-play"),
}


def round_text(say: RenderContext, transcript: Transcript, played: PlayedRound) -> str:
    """One round: its deal if that may be told, its moves, and the hands that were scored."""
    table = replace(transcript.match.table, played_for={})
    names = [seat_name(say, seat) for seat in table.seats]

    def cards(hand: Sequence[Card]) -> str:
        return ", ".join(card_sign(say, card, table.rules) for card in hand)

    told = [
        say(
            "{name} dealt and turned up {card}",
            name=names[played.dealer],
            card=cards([played.starter]),
        ),
        *(
            say("{name} was dealt {cards}", name=name, cards=cards(hand))
            for name, hand in zip(names, played.dealt, strict=False)
        ),
    ]
    for step in played.steps:
        told += _move(say, table, step, transcript.author_of(step))
    if result := played.result:
        told += [
            say(
                "{name} was left with {cards}, worth {value}",
                name=name,
                cards=cards(hand),
                value=value,
            )
            for name, hand, value in zip(names, result.hands, result.values, strict=False)
            if hand
        ]
        told += [
            _scored(say, table, names[seat], points, played.totals[seat])
            for seat, points in enumerate(result.points)
            if points or seat in result.winners
        ]
    heading = say("Round {number}", number=played.number)
    return _as_plain_text(lines(heading, *(f"  {line}" for line in told)))


def transcript_screen(say: RenderContext, transcript: Transcript, rounds: list[str]) -> Screen:
    """The file, from the text of each round."""
    match, table = transcript.match, transcript.match.table
    head = lines(
        facts(say("Crazy Eights"), say("Match #{number}", number=table.id)),
        rules_and_length(say, table),
        f"{datetime.fromtimestamp(match.at, UTC):%Y-%m-%d %H:%M} UTC",
        state(say, table),
        *(
            f"  {standing.place}. {seat_name(say, table.seats[standing.seat])}: "
            + scores.total(say, table.rules, standing.total)
            for standing in match.standings
        ),
    )
    if transcript.seed:
        foot = say("Every shuffle followed from this seed: {seed}", seed=transcript.seed)
    else:
        foot = say("The deals and the seed are added when the match is over.")
    text = paragraphs((_as_plain_text(head), *rounds, foot)) + "\n"
    return Screen(
        say("Here is the transcript of match #{number}.", number=table.id),
        files=[Attachment(f"crazy8-match-{table.id}.txt", text.encode())],
    )


def _scored(say: RenderContext, table: TableView, name: str, points: int, total: int) -> str:
    if table.rules.countdown:
        return say("{name} won the round, for a total of {total}", name=name, total=total)
    return say(
        "{name} scored {points}, for a total of {total}", name=name, points=points, total=total
    )


def _move(say: RenderContext, table: TableView, step: Step, author: Author) -> Iterator[str]:
    """A move's lines. The first says so if it was made in a person's place."""
    for number, line in enumerate(story.tell_all(say, table, [step])):
        yield f"{line} [{say(_MADE_FOR[author])}]" if author in _MADE_FOR and not number else line


def _as_plain_text(markdown: str) -> str:
    return _FOR_DISCORD.sub(r"\1", markdown).replace("\u00a0", " ")
