"""Bring every catalogue up to date with the source, and start one for each language named.

python -m bot.locales [CODE ...]
"""

import sys

from bot.locales.extraction import update_catalogues

update_catalogues(sys.argv[1:])
