"""What is stored about a person, and the ways to take it away or have it deleted."""

import gzip
from typing import Any

import orjson

from bot.features.records.privacy.model import KEPT_DAYS
from bot.render.confirmation import confirmation
from bot.render.context import RenderContext
from bot.render.operator_links import OperatorLinks, links_text
from bot.render.screen import Attachment, Button, Panel, Screen, Style, action_id, lines, paragraphs

# Discord takes files of up to 10 MiB.
LARGEST_PLAIN_BYTES = 8 * 2**20


def privacy_screen(say: RenderContext, links: OperatorLinks) -> Screen:
    """What is stored, who sees it and for how long."""
    sections = {
        say("What I store"): (
            say("Your Discord id and username, and the name you play under in each server."),
            say("Your games: their server and channel, moves, scores and times."),
            say("Your results and ratings."),
            say("Your running scores against the people that you play."),
            say("The sets of rules that you save, and the one that you last hosted."),
            say("The reminders and table alerts that you ask for."),
            say("Your daily deals, and the servers in which you opened today's."),
            say("The tournaments that you enter or organise, and your place in them."),
            say("A champion's role that you hold, or chose as a moderator."),
            say("Your settings, your Discord language, and how to reach you by DM."),
            say("Never your messages: I can't read them."),
        ),
        say("Who sees it"): (
            say("A server's members see its matches and leaderboards."),
            say("Other servers see your name and record only if you join the global leaderboard."),
            say("Whoever runs this bot can read its database."),
        ),
        say("For how long"): (
            say("Until you delete it."),
            say("A code saying that you've had today's daily deal stays until midnight UTC."),
            say.plural(
                "A server's games and results go {count} day after I'm removed from it.",
                "A server's games and results go {count} days after I'm removed from it.",
                KEPT_DAYS,
            ),
        ),
    }
    text = paragraphs(
        lines(f"**{title}**", *(f"- {point}" for point in points))
        for title, points in sections.items()
    )
    text = paragraphs((text, links_text(say, links)))
    buttons = [
        Button(say("Export my data"), action_id("export")),
        Button(say("Delete my data"), action_id("ask-erase"), Style.RED),
    ]
    return Screen(panels=[Panel(say("Your data"), text)], rows=[buttons])


def erasure_question(say: RenderContext, user_id: int, open_games: int) -> Screen:
    """The one confirmation before a deletion."""
    text = lines(
        "**" + say("Delete all your data, in every server? This can't be undone.") + "**",
        say("Your results, ratings and settings go, and past matches show you as a former player."),
        say("Your place in a closed season stays, without your name."),
        say.plural(
            "You will first leave your {count} open game.",
            "You will first leave your {count} open games.",
            open_games,
        )
        if open_games
        else None,
    )
    return confirmation(say, text, say("Delete everything"), action_id("erase", user_id))


def export_screen(say: RenderContext, data: dict[str, Any]) -> Screen:
    """A person's data as a JSON file, compressed if Discord would refuse it otherwise."""
    file = Attachment("crazy8-data.json", orjson.dumps(data, option=orjson.OPT_INDENT_2))
    if len(file.data) > LARGEST_PLAIN_BYTES:
        file = Attachment(f"{file.name}.gz", gzip.compress(file.data))
    return Screen(say("Here is the data that I hold about you."), files=[file])
