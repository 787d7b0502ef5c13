"""Checks of the application at Discord: its portal settings, gateway and commands."""

import discord

from bot.app.cli.connection import ENTRY_POINT_REMEDY
from bot.app.cli.doctor.report import Report
from bot.app.cli.token import PORTAL
from bot.app.command_tree import Tree
from bot.delivery.discord_internals import reach_gateway
from bot.delivery.permissions import NEEDED, OPTIONAL, invite_link

UNVERIFIED_SERVER_LIMIT = 100
VERIFICATION_REMINDER_SERVERS = 75
_ENTRY_POINT_COMMAND = 4
_INSTALLATION_PAGE = f"on the Installation page at {PORTAL}"


def check_application(report: Report, application: discord.AppInfo) -> None:
    """Look for portal settings that stop the bot or its invite link from working."""
    report.ok(f"Accepted for {application.name}. Invite link: {invite_link(application.id)}")
    if application.interactions_endpoint_url:
        report.fault(
            "Discord sends commands and clicks to a web address, and not to the bot. Clear "
            f"Interactions Endpoint URL on the General Information page at {PORTAL}"
        )
    if application.bot_require_code_grant:
        report.fault(
            "The invite link won't work. "
            f"Switch off Requires OAuth2 Code Grant on the Bot page at {PORTAL}"
        )


def check_install_settings(report: Report, application: discord.AppInfo) -> None:
    """Check that Discord's own Add App button adds the bot, with the permissions that it needs."""
    for_servers = application.guild_integration_config
    defaults = (for_servers and for_servers.oauth2_install_params) or application.install_params
    if application.user_integration_config and not for_servers:
        report.fault(f"No server can add the bot. Tick Guild Install {_INSTALLATION_PAGE}")
    elif application.custom_install_url:
        report.note("Add App opens your custom URL. Make sure that it leads to the invite link.")
    elif not application.bot_public or not defaults:
        report.ok("There is no Add App button, so servers add the bot by its invite link")
    elif lacking := _lacking_from(defaults):
        effect = "its permissions" if "bot" in defaults.scopes else "the bot"
        report.fault(
            f"Add App installs the commands without {effect}. Add {lacking} under "
            f"Default Install Settings, Guild Install, {_INSTALLATION_PAGE}"
        )
    else:
        report.ok("Add App adds the bot with the permissions that it needs")
        if optional := _names_of_missing(OPTIONAL, defaults):
            report.note(
                "Servers that use Add App get no tournaments or tables in threads until they grant "
                f"{', '.join(optional)}. Add it under Default Install Settings {_INSTALLATION_PAGE}"
            )
    if for_servers and application.user_integration_config:
        report.note(
            "People can add the app to their own account, where it has no commands. "
            f"Untick User Install {_INSTALLATION_PAGE}"
        )


def check_verification(report: Report, user: discord.ClientUser, servers: int) -> None:
    """Warn an unverified bot that is near Discord's limit on servers."""
    if servers >= VERIFICATION_REMINDER_SERVERS and not user.public_flags.verified_bot:
        report.note(
            f"The bot is in {servers} servers, and can't join more than {UNVERIFIED_SERVER_LIMIT} "
            f"until Discord verifies it. Apply on the App Verification page at {PORTAL}"
        )


async def check_gateway(report: Report, client: discord.Client) -> None:
    """Open and close a gateway connection. It starts no session, so a running bot is unaffected."""
    report.ok(f"{await reach_gateway(client)} can be reached")


async def check_commands(report: Report, client: discord.Client, digest: str | None) -> None:
    """Compare the slash commands at Discord with this release's."""
    if client.application is None:
        report.note("Not checked, since that needs a login.")
        return
    tree = Tree(client)
    ours = [command.name for command in tree.get_commands()]
    registered = await tree.fetch_commands()
    theirs = [command.name for command in registered]
    if any(command.type.value == _ENTRY_POINT_COMMAND for command in registered):
        report.fault(ENTRY_POINT_REMEDY)
    elif missing := [name for name in ours if name not in theirs]:
        report.fault(f"Discord lacks the commands {', '.join(missing)}. Start or restart the bot.")
    elif digest is None:
        report.note("Registered, though not from this database. The next start registers them.")
    elif digest != await tree.digest():
        report.fault("Those at Discord differ from this release's. Start or restart the bot.")
    else:
        report.ok(f"{' and '.join(ours)} are registered and up to date")


def _lacking_from(defaults: discord.AppInstallParams) -> str:
    """The scope and permissions that the default install lacks, in words. Empty if none."""
    lacking = [] if "bot" in defaults.scopes else ["the bot scope"]
    if needed := _names_of_missing(NEEDED, defaults):
        lacking += needed + _names_of_missing(OPTIONAL, defaults)
    return ", ".join(lacking)


def _names_of_missing(wanted: discord.Permissions, defaults: discord.AppInstallParams) -> list[str]:
    if defaults.permissions.administrator:
        return []
    # discord.py lists View Channel under its old name.
    names = [name for name, is_missing in wanted & ~defaults.permissions if is_missing]
    names = ["view_channel" if name == "read_messages" else name for name in names]
    return [name.replace("_", " ").title() for name in names]
