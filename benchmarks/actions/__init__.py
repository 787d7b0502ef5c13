"""Using every command and button once, in a scene."""

from benchmarks.actions import alone, clubs, lobbies, records, tables
from benchmarks.scenes import Scene
from benchmarks.stopwatch import Stopwatch

_ACTS = (
    records.look_things_up,
    records.change_settings,
    tables.move,
    clubs.run_a_club,
    tables.vote_and_leave,
    lobbies.host,
    lobbies.edit_rules,
    lobbies.challenge,
    clubs.hold_a_tournament,
    records.export_and_delete,
    alone.play_solo,
    alone.play_the_daily_deal,
    alone.get_advice,
)


async def act_out(watch: Stopwatch, scene: Scene) -> None:
    """Afterwards `watch.took` holds this scene's times."""
    for act in _ACTS:
        await act(watch, scene)
