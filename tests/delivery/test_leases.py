"""No call outlives its lease, or it could undo what the process that took over has done."""

from bot.outbox.routing import LEASE_SECONDS
from bot.service import leases
from bot.storage.due_work import Job
from tests.delivery.test_hidden_limits import HANDS, as_the_bot
from tests.world import text_of


async def test_messages_that_begin_as_their_lease_ends_wait_for_a_new_one(world):
    await world.deal_rigged(*HANDS, top="5H")
    await world.bot.scheduler.stop()
    with world.bot.core.games.holding_messages([world.game_id]):
        await world.tap_move()
        await world.wait(LEASE_SECONDS - 1)
        mark = world.mark()
    await world.env.settle()
    assert world.calls(mark) == []
    await world.restart(down_seconds=5)
    assert "Your turn" in world.dms(world.bob)[-1].content
    assert "Alice played 2" in text_of(world.table)


async def test_a_pause_that_uses_up_most_of_a_lease_costs_no_retry(world, caplog):
    await world.deal_rigged(*HANDS, top="5H")
    await as_the_bot(world, lambda: world.bot.services.api.gate._shut(LEASE_SECONDS - 1))
    await world.tap_move()
    await world.wait(LEASE_SECONDS)
    assert "Your turn" in world.dms(world.bob)[-1].content
    assert "will be retried" not in caplog.text


async def test_a_job_that_begins_late_has_only_the_rest_of_its_time(world):
    jobs, left = world.bot.core.jobs, []

    async def note_time_left(key):
        left.append(leases.seconds_left())

    jobs._handlers["late"] = note_time_left
    await jobs.run(Job("late", 1, world.now + 10))
    assert 0 < left[0] <= 10 - (1 - leases.SHARE_OF_LEASE) * LEASE_SECONDS + 0.001
