"""`crazy8 doctor`: what is wrong with an installation, and how to put it right."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.app.cli.connection import connector_for, explain_discord_errors
from bot.app.cli.doctor import application, storage
from bot.app.cli.doctor.report import Report
from bot.app.cli.logs import start_logging
from bot.app.cli.token import configured_token
from bot.settings import ENV_FILE, Settings, load_settings
from bot.storage.database import Database

DISCORD_SECONDS = 30


def run_doctor() -> bool:
    """Print every finding, and return whether there was no fault."""
    report = Report()
    with report.section("Settings"):
        settings = load_settings()
        start_logging("ERROR", settings.secrets)
        _check_settings(report, settings)
        asyncio.run(_check_services(report, settings))
    return report.healthy


def _check_settings(report: Report, settings: Settings) -> None:
    report.ok(f"Valid, from the environment{f' and {ENV_FILE.resolve()}' * ENV_FILE.exists()}")
    for caution in settings.cautions:
        report.note(caution)
    if not settings.privacy_policy_url:
        report.note(
            "Discord's terms want a privacy policy that players can reach from the bot. "
            "Publish one, and set CRAZY8_PRIVACY_POLICY_URL."
        )
    if not settings.support_contact:
        report.note(
            "Discord's terms want a way for players to report a problem. "
            "Set CRAZY8_SUPPORT_CONTACT to a link or an email address."
        )
    storage.check_private(report, ENV_FILE)


async def _check_services(report: Report, settings: Settings) -> None:
    @asynccontextmanager
    async def discord_section(subject: str) -> AsyncIterator[None]:
        with report.section(subject), explain_discord_errors(settings):
            async with asyncio.timeout(DISCORD_SECONDS):
                yield

    digest = None
    with report.section("Database"):
        database = Database(settings.database_url)
        digest = await storage.check_database(report, database)
        with report.section("Backups"):
            await storage.check_backups(report, database, settings.backup_folder)
    connector = connector_for(settings)
    async with discord.Client(intents=discord.Intents.none(), connector=connector) as client:
        async with discord_section("Token"):
            await client.login(configured_token(settings))
        if (app := client.application) and client.user:
            with report.section("Token"):
                application.check_application(report, app)
            with report.section("Install"):
                application.check_install_settings(report, app)
                application.check_verification(report, client.user, app.approximate_guild_count)
            async with discord_section("Gateway"):
                await application.check_gateway(report, client)
        async with discord_section("Commands"):
            await application.check_commands(report, client, digest)
