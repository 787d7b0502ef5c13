"""Pictures as PNG bytes. They hold no words or names, so one picture serves every language."""

from bot.render.pictures.chart import SERIES_MARKS, line_chart
from bot.render.pictures.hand import hand_picture
from bot.render.pictures.icons import suit_icon
from bot.render.pictures.table import table_picture

__all__ = ["SERIES_MARKS", "hand_picture", "line_chart", "suit_icon", "table_picture"]
