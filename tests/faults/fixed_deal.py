"""`crazy8` with the same cards in every match, for tests that depend on who can play what."""

from bot.app.cli import main
from bot.games import lobby

SEED = "fixed"

if __name__ == "__main__":
    lobby.new_seed = lambda: SEED
    main()
