"""`python -m bot`, the same as the `crazy8` script."""

from bot.cli import main

main()
