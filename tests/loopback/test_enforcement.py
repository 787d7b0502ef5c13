"""The double refuses what Discord refuses, as seen by real discord.py in this process."""

import asyncio
import io
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from discord import app_commands, ui

from tests.loopback import CALLBACK, EDIT, SEND, Loopback, until
from tests.loopback.openapi import DESCRIPTION
from tests.loopback.scene import refusal, scene, view

__all__ = ["scene"]
PNG = b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 400


def picture():
    return discord.File(io.BytesIO(PNG), "hand.png")


async def test_subcommands_and_autocomplete_carry_options_locales_and_permissions(scene):
    tree, group = (
        app_commands.CommandTree(scene.client),
        app_commands.Group(name="c8", description="-"),
    )

    @group.command()
    async def play(interaction, card: str):
        await interaction.response.defer(ephemeral=True)
        facts = interaction.locale, interaction.guild_locale, interaction.permissions.manage_guild
        await interaction.followup.send(" ".join(map(str, (card, *facts))))

    @play.autocomplete("card")
    async def cards(interaction, typed):
        return [app_commands.Choice(name=typed, value=str(n)) for n in range(int(typed))]

    tree.add_command(group)
    await tree.sync()
    assert [command.name for command in await tree.fetch_commands()] == ["c8"]
    alice, scene.alice.locale = scene.alice, "fr"
    answer = await alice.slash(scene.channel, "c8 play", card="7H").answer()
    assert (answer.content, answer.ephemeral) == ("7H fr de True", True)
    assert not scene.channel.messages
    assert await alice.slash(alice.dm, "c8 play", card="8S").words() == "8S fr None False"
    assert len((await alice.autocomplete(alice.dm, "c8 play", card=25)).choices) == 25
    assert not scene.loopback.violations
    alice.autocomplete(alice.dm, "c8 play", card=26)
    await until(lambda: any("25 choices" in text for text in scene.loopback.violations))


async def test_messages_keep_their_files_selects_flags_and_pings(scene):
    emoji = await scene.client.create_application_emoji(name="spade", image=PNG)
    assert await scene.client.fetch_application_emojis() == [emoji]
    select = ui.Select(custom_id="suit", options=[discord.SelectOption(label="S", emoji=emoji)])
    sent = await scene.send(f"<@{scene.alice.id}>", file=picture(), view=view(select), silent=True)
    message = scene.channel.messages[-1]
    assert (message.silent, message.pinged) == (True, {scene.alice.id})
    await sent.edit(content="edited")
    assert message.files == {"hand.png": PNG}
    choice = scene.alice.select(message, "S")
    interaction = await scene.client.wait_for("interaction")
    await interaction.response.edit_message(content=interaction.data["values"][0], attachments=[])
    assert await choice.answer() is message
    assert (message.content, message.files) == ("S", {})
    assert not scene.loopback.violations


async def test_an_interaction_is_acknowledged_once_and_its_token_expires(scene):
    click, interaction = await scene.click()
    assert await refusal(interaction.followup.send("early")) == 10015
    scene.loopback.advance(1)
    await interaction.response.defer()
    assert 1 < (await click).seconds < 3
    interaction.response._response_type = None
    assert await refusal(interaction.response.defer()) == 40060
    await interaction.edit_original_response(content="moved")
    await interaction.edit_original_response(content="moved on")
    assert (await click.words(), (await click.answer()).content) == ("moved", "moved on")
    scene.loopback.advance(15 * 60)
    assert await refusal(interaction.edit_original_response(content="late")) == 50027


async def test_an_acknowledgement_after_three_seconds_is_refused(scene):
    click, interaction = await scene.click()
    scene.loopback.advance(3)
    assert await refusal(interaction.response.defer()) == 10062
    assert not (await click).acknowledged


async def test_a_nonce_makes_a_lost_reply_safe_to_retry_within_its_window(scene):
    scene.loopback.inject("lost_reply", SEND, times=1)
    with pytest.raises(aiohttp.ClientError):
        await scene.send(nonce="turn")
    [first] = scene.channel.messages
    assert (await scene.send(nonce="turn")).id == first.id
    first.delete()
    assert await refusal(scene.send(nonce="turn")) == 10008
    scene.loopback.advance(121)
    assert (await scene.send(nonce="turn")).id != first.id


async def test_discord_py_paces_itself_by_the_headers_and_retries_a_global_429(scene):
    limits = scene.loopback.rate_limits
    limits.per_channel[SEND] = (2, 0.2)
    for _ in range(3):
        await scene.send()
    first, _, third = scene.loopback.requests(SEND)
    assert third.arrived_at - first.arrived_at >= 0.2
    assert limits.refused == 0

    limits.overall = (1, 0.2)
    for _ in range(3):
        await scene.send(to=scene.alice.dm)
    assert len(scene.alice.inbox) == 3
    assert limits.refused == scene.loopback.count(status=429) > 0


async def test_a_client_that_ignores_the_limits_gets_429s_but_may_still_answer(scene):
    click, interaction = await scene.click()
    loopback, now = scene.loopback, scene.loopback.now() + 5
    loopback.rate_limits._now = lambda: now
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {loopback.token}"}) as http:

        async def scope():
            url = f"{loopback.api_url}/channels/{scene.channel.id}/messages"
            async with http.post(url, json={"content": "hello"}) as response:
                return response.headers.get("X-RateLimit-Scope")

        assert [await scope() for _ in range(51)] == [None] * 5 + ["user"] * 45 + ["global"]
        await interaction.response.defer()
        assert click.acknowledged
        loopback.rate_limits.enabled = False
        assert await scope() is None


async def test_archived_threads_refuse_edits_and_reopen_on_a_send_unless_locked(scene):
    thread = scene.channel.add_thread()
    sent = await scene.send(to=thread)
    await until(lambda: scene.client.get_channel(thread.id))
    thread.archive()
    assert await refusal(sent.edit(content="edited")) == 50083
    await scene.send(to=thread)
    await sent.edit(content="edited")
    thread.archive(locked=True)
    assert await refusal(scene.send(to=thread)) == 160005


async def test_whatever_is_closed_or_gone_is_refused(scene):
    alice, guild = scene.alice, scene.client.get_guild(scene.channel.guild.id)
    member = await guild.fetch_member(alice.id)
    alice.dms_open = False
    assert await refusal(member.send("hello")) == 50007
    alice.dms_open = True
    scene.channel.guild.remove_member(alice)
    assert await refusal(guild.fetch_member(alice.id)) == 10007
    assert await refusal(member.send("hello")) == 50278
    sent = await scene.send()
    await sent.delete()
    assert await refusal(sent.edit(content="edited")) == 10008
    scene.channel.delete()
    assert await refusal(scene.send()) == 10003
    scene.channel.guild.remove_bot()
    await until(lambda: not scene.client.guilds)


@pytest.mark.parametrize(
    ("permission", "code"),
    [
        ("view_channel", 50001),
        ("send_messages", 50013),
        ("embed_links", 50013),
        ("attach_files", 50013),
    ],
)
async def test_a_denied_permission_is_visible_to_the_bot_and_enforced(scene, permission, code):
    cached = scene.client.get_channel(scene.channel.id)
    assert getattr(cached.permissions_for(cached.guild.me), permission)
    await scene.send(view=view(ui.Button(label="Draw")))
    scene.channel.set_bot_permissions(**{permission: False})
    scene.alice.click(scene.channel.messages[-1], "Draw")
    assert not getattr((await scene.client.wait_for("interaction")).app_permissions, permission)
    assert not getattr(cached.permissions_for(cached.guild.me), permission)
    assert await refusal(scene.send(embed=discord.Embed(title="Table"), file=picture())) == code


async def test_malformed_messages_and_unknown_routes_are_violations(scene):
    twins = view(*(ui.Button(label=label, custom_id="same") for label in "ab"))
    assert await refusal(scene.send(view=twins)) == 50035
    assert await refusal(scene.send("x" * 2001)) == 50035
    assert await refusal(scene.send("")) == 50006
    await refusal(scene.client.fetch_user(scene.alice.id))
    assert not scene.channel.messages
    assert len(scene.loopback.violations) == 4


@pytest.mark.skipif(not DESCRIPTION.exists(), reason="no copy of Discord's OpenAPI description")
async def test_bodies_are_checked_against_the_openapi_description(scene):
    await scene.send(embed=discord.Embed(title="Table", colour=1 << 24))
    [violation] = scene.loopback.violations
    assert "color" in violation


async def test_faults_strike_only_their_route_and_channel(scene):
    loopback = scene.loopback
    with loopback.inject(503, channel=scene.alice.dm):
        sent = await scene.send()
        with pytest.raises(discord.DiscordServerError):
            await scene.send(to=scene.alice.dm)
    await scene.send(to=scene.alice.dm)

    loopback.inject(429, EDIT, times=2, seconds=0.01)
    await sent.edit(content="edited")
    assert [request.status for request in loopback.requests(EDIT)] == [429, 429, 200]

    with loopback.inject("hang", SEND) as hang:
        sending = asyncio.create_task(scene.send())
        await until(lambda: hang.hits)
        assert not sending.done()
    with pytest.raises(aiohttp.ClientError):
        await sending
    assert len(scene.channel.messages) == 1

    click, interaction = await scene.click()
    loopback.inject("latency", CALLBACK, seconds=0.05)
    await interaction.response.defer()
    assert click.seconds >= 0.05


def test_the_seed_decides_which_requests_a_fault_strikes():
    def strikes(seed):
        fault = Loopback(seed=seed).inject(500, probability=0.3)
        return [fault.claims(SimpleNamespace(route=SEND)) for _ in range(200)]

    assert strikes(1) == strikes(1) != strikes(2)
    assert 40 < sum(strikes(1)) < 80


async def test_a_resume_replays_missed_events_but_not_clicks_made_while_down(scene):
    gateway = scene.loopback.gateway
    click, _ = await scene.click()
    gateway.drop()
    lost = scene.alice.click(scene.channel.messages[-1], "Draw")
    missed = scene.channel.guild.add_channel("missed")
    await until(lambda: scene.client.get_channel(missed.id))
    assert (gateway.identifies, gateway.resumes, gateway.heartbeats) == (1, 1, 2)
    assert (click.delivered, lost.delivered) == (True, False)
