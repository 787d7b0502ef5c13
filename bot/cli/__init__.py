"""The `crazy8` command. Each subcommand imports what it needs, so `--help` is instant."""

from typing import Any

import click

from bot.errors import CannotStart


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CannotStart as fault:
            raise click.ClickException(str(fault)) from None


@click.group(cls=_Commands, invoke_without_command=True)
@click.version_option(package_name="crazy8")
@click.pass_context
def main(ctx: click.Context) -> None:
    """Crazy Eights for Discord. With no command, run the bot."""
    if ctx.invoked_subcommand is None:
        ctx.invoke(run)


@main.command()
def run() -> None:
    """Run the bot until Ctrl-C or SIGTERM."""
    from bot.cli.running import run_bot

    run_bot()


@main.command()
@click.option("--browser/--no-browser", default=True, help="Open the table in a browser.")
def demo(browser: bool) -> None:
    """Play in your browser, with no token and no Discord."""
    from bot.demo import run_demo

    run_demo(open_browser=browser)
