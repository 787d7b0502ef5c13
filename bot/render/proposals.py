"""What the players of a match can propose to each other, and the buttons for that."""

from bot.games.status import Vote
from bot.games.views import TableView
from bot.locales import translatable
from bot.render.context import RenderContext
from bot.render.screen import Button, Screen, action_id, lines
from bot.render.second_tap import GuardedScreen

HEADLINES = {
    Vote.PAUSE: translatable("{name} proposes a pause."),
    Vote.END: translatable("{name} proposes ending the match with no result."),
    Vote.LIVE: translatable("{name} proposes playing live now, at two minutes a turn."),
    Vote.SLOW: translatable("{name} proposes going back to the slow pace."),
    Vote.LAST_ROUND: translatable(
        "{name} proposes finishing after this round, with the result counting."
    ),
}
AGREEING = {
    Vote.PAUSE: translatable("Agree to pause"),
    Vote.END: translatable("Agree to end"),
    Vote.LIVE: translatable("Agree to play live"),
    Vote.SLOW: translatable("Agree to slow down"),
    Vote.LAST_ROUND: translatable("Agree to a last round"),
}
_LABELS = {
    Vote.LIVE: translatable("Play live now"),
    Vote.SLOW: translatable("Back to the slow pace"),
    Vote.LAST_ROUND: translatable("Finish after this round"),
    Vote.PAUSE: translatable("Pause"),
    Vote.END: translatable("End with no result"),
}


def propose_button(say: RenderContext, table: TableView, motion: Vote) -> Button:
    """The button that makes a proposal."""
    return Button(say(_LABELS[motion]), action_id("propose", motion, table.id))


def menu_buttons(say: RenderContext, table: TableView) -> list[Button]:
    """The button that lists what can be proposed, if anything can."""
    button = Button(say("Propose…"), action_id("proposals", table.id), emoji="✋")
    return [button] if table.may_propose else []


def proposals_screen(say: RenderContext, table: TableView) -> Screen:
    """Each thing that can be proposed now."""
    if not table.may_propose:
        return Screen(say("There is nothing to propose just now."))
    text = lines(
        say("What would you like to propose? It happens once the others agree."),
        "-# " + live_note(say) if Vote.LIVE in table.may_propose else None,
    )
    return GuardedScreen(text, rows=[[propose_button(say, table, m) for m in table.may_propose]])


def live_note(say: RenderContext) -> str:
    """Why agreeing to play live is safe."""
    return say("In live play, a turn that runs out takes the table back to its slow pace.")
