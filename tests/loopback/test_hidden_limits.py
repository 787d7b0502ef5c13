"""The double has the limits that Discord doesn't publish, as seen by real discord.py."""

import asyncio

import discord
import pytest
from discord import app_commands, ui

from tests.loopback import START_THREAD, until
from tests.loopback.scene import refusal, scene

__all__ = ["scene"]


def open_dm(scene, user=None):
    user = user or scene.channel.guild.add_member("entrant")
    return scene.client.create_dm(discord.Object(user.id))


def make_thread(scene, channel):
    cached = scene.client.get_channel(channel.id)
    return cached.create_thread(name="table", type=discord.ChannelType.public_thread)


async def test_a_flood_of_new_dms_brings_a_quarantine_that_waiting_does_not_end(scene):
    scene.loopback.dm_limits.quarantine_floods()
    await open_dm(scene, scene.alice)
    for _ in range(27):
        await open_dm(scene)
    assert await refusal(open_dm(scene)) == 20026
    scene.loopback.advance(86_400)
    assert await refusal(open_dm(scene)) == await refusal(scene.send(to=scene.alice.dm)) == 20026
    assert await scene.send()


async def test_a_table_of_dms_and_then_one_a_second_meets_no_limit(scene):
    scene.loopback.switch_on_hidden_limits()
    for number in range(60):
        scene.loopback.advance(number >= 7)
        await open_dm(scene)
    assert (scene.loopback.dm_limits.refused, scene.loopback.dm_limits.quarantined) == (0, False)


async def test_a_burst_of_openings_gets_40003_for_a_while_and_open_dms_still_work(scene):
    scene.loopback.dm_limits.refuse_bursts(3, 60)
    for user in (scene.alice, None, None):
        await open_dm(scene, user)
    assert await refusal(open_dm(scene)) == 40003
    assert await scene.send(to=scene.alice.dm)
    scene.loopback.advance(60)
    assert await open_dm(scene)
    scene.loopback.dm_limits.refuse_for(30)
    assert await refusal(open_dm(scene)) == 40003
    scene.loopback.advance(30)
    assert await open_dm(scene)


async def test_a_servers_last_thread_is_made_but_discord_py_then_sleeps(scene):
    scene.loopback.rate_limits.use_up_threads(scene.channel.guild, leaving=1)
    making = asyncio.create_task(make_thread(scene, scene.channel))
    await until(lambda: scene.channel.threads)
    await scene.send()
    assert not making.done()
    making.cancel()


async def test_threads_are_limited_for_each_server_for_minutes(scene):
    guild, limits = scene.channel.guild, scene.loopback.rate_limits
    second, elsewhere = guild.add_channel(), scene.loopback.add_guild().add_channel()
    await until(lambda: scene.client.get_channel(elsewhere.id))
    limits.use_up_threads(guild)
    scene.client.http.max_ratelimit_timeout = 30
    with pytest.raises(discord.RateLimited) as caught:
        await make_thread(scene, scene.channel)
    assert 200 < caught.value.retry_after <= 301
    assert await make_thread(scene, elsewhere)
    scene.loopback.advance(300)
    assert await make_thread(scene, second)
    assert scene.loopback.count(START_THREAD, status=429) == 1


async def test_a_hidden_channel_has_no_name_or_overwrites_except_in_its_own_interaction(scene):
    guild = scene.channel.guild
    (role_id,) = guild.members[scene.alice.id]
    staff = guild.add_private_channel("staff", role_id, manage_channels=True)
    seen = scene.client.get_guild(guild.id)
    await until(lambda: getattr(seen.get_channel(staff.id), "name", "") == "___hidden___")
    assert list(seen.get_channel(staff.id).overwrites) == [seen.default_role]
    assert [channel.name for channel in await seen.fetch_channels()] == ["games"]
    assert await refusal(scene.client.fetch_channel(staff.id)) == 50001
    assert staff.gateway_payload()["flags"] == 1 << 17
    assert staff.permissions_for(scene.alice).manage_channels

    scene.loopback.commands = [{"id": "1", "name": "ping"}]
    scene.alice.slash(staff, "ping")
    interaction = await scene.client.wait_for("interaction")
    assert interaction.channel.name == "___hidden___", "discord.py prefers its cache"
    assert not interaction.app_permissions.view_channel

    guild.grant_bot(administrator=True)
    await until(lambda: seen.get_channel(staff.id).name == "staff")
    assert seen.get_channel(staff.id).overwrites_for(seen.get_role(role_id)).manage_channels


async def test_a_server_that_requires_two_factors_refuses_a_role_with_60003(scene):
    guild = scene.channel.guild
    guild.grant_bot(manage_roles=True)
    role = discord.Object(guild.add_role())
    seen = scene.client.get_guild(guild.id)
    member = await seen.fetch_member(scene.alice.id)
    guild.require_two_factor()
    await until(lambda: seen.mfa_level is discord.MFALevel.require_2fa)
    assert await refusal(member.add_roles(role)) == 60003
    guild.require_two_factor(False)
    await member.add_roles(role)
    assert role.id in guild.members[scene.alice.id]


async def test_a_command_on_a_members_menu_names_its_target_and_may_open_a_form(scene):
    tree = app_commands.CommandTree(scene.client)

    class Taunt(ui.Modal, title="Taunt"):
        words = ui.Label(text="Words", component=ui.TextInput())

        async def on_submit(self, interaction):
            await interaction.response.send_message(f"{self.rival.name}: {self.words.component}")

    @tree.context_menu(name="Taunt them")
    async def taunt(interaction, rival: discord.Member):
        form = Taunt()
        form.rival = rival
        await interaction.response.send_modal(form)

    await tree.sync()
    bob = scene.channel.guild.add_member("bob")
    opener = await scene.alice.member_command(scene.channel, "Taunt them", bob)
    assert await scene.alice.submit(opener, "eights").words() == "bob: eights"
    assert not scene.loopback.violations
