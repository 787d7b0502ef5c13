"""A person's rivalries, each with a button that offers a rematch."""

from collections.abc import Sequence

from bot.features.records.rivalries.model import Rivalry
from bot.render.context import RenderContext
from bot.render.names import person_label, person_name
from bot.render.offers import score_text
from bot.render.screen import Button, Style, action_id, facts, lines

_LABEL_NAMES = 50


def rivalries_text(say: RenderContext, found: Sequence[Rivalry], user_id: int) -> str | None:
    """A line for each group, with who is in it if the score doesn't say."""
    listed = []
    for _, score in found:
        named = [(person_name(say, rival.name), rival.wins) for rival in score]
        other = next(person_name(say, one.name) for one in score if one.user_id != user_id)
        listed.append(facts(f"**{other}**" if len(score) == 2 else None, score_text(say, named)))
    return lines("**" + say("Your rivalries") + "**", *listed) if listed else None


def rematch_buttons(say: RenderContext, found: Sequence[Rivalry], user_id: int) -> list[Button]:
    """A button for each group, with the reader's wins against those of the best of the others."""
    buttons = []
    for game_id, score in found:
        others = [rival for rival in score if rival.user_id != user_id]
        own = sum(rival.wins for rival in score if rival.user_id == user_id)
        names = ", ".join(person_label(say, rival.name) for rival in others)[:_LABEL_NAMES]
        label = facts(say("Rematch"), f"{names} {own}–{others[0].wins}")
        buttons.append(Button(label, action_id("rematch", game_id), Style.GREEN, "🔁"))
    return buttons
