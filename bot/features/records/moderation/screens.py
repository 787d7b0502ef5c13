"""Who has been taken off a server's leaderboards, with a menu to put them back."""

from collections.abc import Sequence

from bot.games.naming import told_apart
from bot.games.people import Player
from bot.render.context import RenderContext
from bot.render.names import mention, person_label
from bot.render.screen import Menu, Option, Screen, action_id, lines, paragraphs

MENU_OPTIONS = 25


def removal_text(say: RenderContext, user_id: int, *, done: bool) -> str:
    """What came of taking someone off."""
    if not done:
        return say("{name} has no result here, and so is on no board.", name=mention(user_id))
    return say(
        "{name} is off this server's boards and can't win a season. Their matches still count "
        "if you put them back, and closed seasons stay as they are.",
        name=mention(user_id),
    )


def restoration_text(say: RenderContext, user_id: int, *, done: bool) -> str:
    """What came of putting someone back."""
    if not done:
        return say("No moderator has taken {name} off the boards.", name=mention(user_id))
    return say("{name} is back on this server's boards.", name=mention(user_id))


def removed_screen(say: RenderContext, news: Sequence[str], removed: Sequence[Player]) -> Screen:
    """What was just done, over the list of those who are off the boards now."""
    if not removed:
        return Screen(lines(*news) or say("Moderators have taken nobody off this server's boards."))
    shown = removed[:MENU_OPTIONS]
    listed = lines(
        "**" + say("Taken off the boards") + "**",
        ", ".join(mention(player.id) for player in shown),
        say.plural(
            "And {count} more. The `restore` option puts back anyone.",
            "And {count} more. The `restore` option puts back anyone.",
            len(removed) - len(shown),
        )
        if len(removed) > len(shown)
        else None,
    )
    names = told_apart([(player.name, player.username) for player in shown])
    options = [
        Option(person_label(say, name), str(player.id))
        for player, name in zip(shown, names, strict=True)
    ]
    menu = Menu(action_id("relist"), options, say("Put someone back"))
    return Screen(paragraphs((*news, listed)), rows=[menu])
