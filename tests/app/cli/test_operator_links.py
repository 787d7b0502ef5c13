"""The privacy policy and the support contact, from the settings to a player's screen."""

import pytest

POLICY, CONTACT = "CRAZY8_PRIVACY_POLICY_URL", "CRAZY8_SUPPORT_CONTACT"


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, []),
        ({CONTACT: "discord.gg/abc"}, ["Report a problem: <https://discord.gg/abc>"]),
        (
            {POLICY: "https://example.com/_p_", CONTACT: "_me_@example.com"},
            ["Privacy policy: <https://example.com/_p_>", "Report a problem: `_me_@example.com`"],
        ),
    ],
)
async def test_help_and_privacy_show_the_addresses_that_are_set(loopback, settings, expected):
    guild = loopback.add_guild()
    channel, alice = guild.add_channel(), guild.add_member("alice")
    await loopback.start("bot", env=settings)
    for command in ("help", "privacy"):
        answer = await alice.slash(channel, f"crazy8 {command}").answer()
        shown = [line.removeprefix("-# ") for line in answer.text.splitlines()]
        assert [line for line in shown if line.startswith(("Privacy p", "Report a"))] == expected
