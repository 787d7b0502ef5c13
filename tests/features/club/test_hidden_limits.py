"""Hidden channels, two-factor authentication and the limit on threads, on a real process."""

import pytest

from tests.features.club.test_faults import loopback, play_a_round
from tests.loopback import GIVE_ROLE, until

__all__ = ["loopback"]
pytestmark = pytest.mark.slow


async def test_a_role_that_cannot_be_checked_or_given_is_explained(loopback):
    guild = loopback.add_guild()
    guild.grant_bot(manage_roles=True)
    channel, results = guild.add_channel(), guild.add_channel("results")
    alice = guild.add_member("alice", manage_guild=True, manage_roles=True)
    bob, role = guild.add_member("bob"), guild.add_role()
    await loopback.start("bot", "run")

    async def club(**options):
        return await alice.slash(channel, "crazy8-admin club", **options).answer()

    async def close_a_season():
        await play_a_round(guild.add_channel(), alice, bob)
        asked = await alice.slash(channel, "crazy8-admin season").answer()
        await alice.click(asked, "Close the season").answer()

    await club(champion=role, results=results)
    staff = guild.add_private_channel("staff", alice.id, send_messages=True)
    assert "until I have **View Channel**" in (await club(results=staff)).text
    await close_a_season()
    await results.messages.wait_for(lambda message: "couldn't pass on" in message.text)
    assert loopback.count(GIVE_ROLE) == 0
    assert "hidden from me" in (await club()).text

    asked = await club(champion=role)
    assert "hidden from me" in (await club()).text
    assert "hidden" not in await alice.click(asked, "It is safe").words()
    await close_a_season()
    await until(lambda: loopback.count(GIVE_ROLE))

    guild.require_two_factor()
    assert "two-factor" in (await club()).text
    await close_a_season()
    await results.messages.wait_for(lambda message: "two-factor" in message.text)
    assert sum(role in guild.members[user.id] for user in (alice, bob)) == 1


async def test_no_game_in_a_hidden_channel_shows_its_placeholder_name(loopback):
    guild = loopback.add_guild()
    channel, alice, bob = guild.add_channel(), guild.add_member("alice"), guild.add_member("bob")
    await loopback.start("bot", "run")
    await alice.slash(channel, "crazy8 start").answer()
    await bob.slash(channel, "crazy8 join").answer()
    channel.set_bot_permissions(view_channel=False)
    seen = [await alice.slash(channel, "crazy8 deal").answer()]
    for command in ("daily", "games", "hand", "start"):
        seen.append(await bob.slash(channel, f"crazy8 {command}").answer())
    seen.append(await bob.dm.messages.wait_for())
    assert not any("hidden_" in f"{one.text}{one.components}".replace("\\", "") for one in seen)


async def test_at_the_limit_on_threads_start_plays_in_the_channel_or_says_when(loopback):
    guild = loopback.add_guild()
    channel, alice = guild.add_channel(), guild.add_member("alice", manage_guild=True)
    bob, carol = guild.add_member("bob"), guild.add_member("carol")
    await loopback.start("bot", "run")
    await alice.slash(channel, "crazy8-admin defaults", threads=True).answer()
    loopback.rate_limits.use_up_threads(guild, leaving=1)
    assert "is open in" in await alice.slash(channel, "crazy8 start").words()
    assert "Your table is open." in await bob.slash(channel, "crazy8 start").words()
    busy = await carol.slash(channel, "crazy8 start").answer()
    assert "Try again <t:" in busy.text
    for _ in range(11):
        refused = await carol.click(busy, "New table in a thread").answer()
        assert "limits how fast I can open threads" in refused.text
    assert len(channel.threads) == 1
