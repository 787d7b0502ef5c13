"""The `crazy8` command. Each subcommand imports what it needs, so `--help` is instant."""

from pathlib import Path
from typing import Any

import click

from bot import __version__
from bot.errors import CannotStart

_EXISTING_FILE = click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CannotStart as fault:
            raise click.ClickException(str(fault)) from None


@click.group(cls=_Commands, invoke_without_command=True)
@click.version_option(__version__, prog_name="crazy8")
@click.pass_context
def main(ctx: click.Context) -> None:
    """Crazy Eights for Discord. With no command, run the bot."""
    if ctx.invoked_subcommand is None:
        ctx.invoke(run)


@main.command()
def run() -> None:
    """Run the bot until Ctrl-C or SIGTERM."""
    from bot.app.cli.running import run_bot

    run_bot()


@main.command()
@click.option("--browser/--no-browser", default=True, help="Open the table in a browser.")
def demo(browser: bool) -> None:
    """Play in your browser, with no token and no Discord."""
    from bot.app.demo import run_demo

    run_demo(open_browser=browser)


@main.command()
@click.pass_context
def doctor(ctx: click.Context) -> None:
    """Check the settings, the database and the set-up at Discord. It changes nothing."""
    from bot.app.cli.doctor import run_doctor

    ctx.exit(0 if run_doctor() else 1)


@main.command()
def status() -> None:
    """Show how much the bot is used, and its last backup. It may run beside the bot."""
    from bot.app.cli.status import run_status

    run_status()


@main.command()
@click.argument("target", required=False, type=click.Path(path_type=Path))
def backup(target: Path | None) -> None:
    """Copy the SQLite database, even while the bot runs.

    TARGET is a new file or an existing folder. The default is the database's own folder.
    """
    from bot.app.cli.database_commands import run_backup

    run_backup(target)


@main.command()
@click.argument("file", type=_EXISTING_FILE)
def restore(file: Path) -> None:
    """Replace the SQLite database with the backup FILE. The old one is kept beside it."""
    from bot.app.cli.database_commands import run_restore

    run_restore(file)


@main.command()
def restored() -> None:
    """Tell the bot that its database was put back from a disk's snapshot or a plain copy."""
    from bot.app.cli.database_commands import run_restored

    run_restored()


@main.command()
@click.argument("file", type=_EXISTING_FILE, default="crazy8.db")
def copy_to_postgres(file: Path) -> None:
    """Copy the SQLite FILE (crazy8.db) into the empty PostgreSQL that DATABASE_URL names."""
    from bot.app.cli.database_commands import run_copy

    run_copy(file)
