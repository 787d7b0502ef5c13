"""`python -m bot`, the same as the `crazy8` script."""

from bot.app.cli import main

main()
