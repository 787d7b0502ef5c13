"""The features that stand on top of games, in the order in which they hear of a game's end."""

from bot.features.alerts.feature import ALERTS
from bot.features.club.feature import CLUB
from bot.features.coaching.feature import COACHING
from bot.features.daily.feature import DAILY
from bot.features.records.feature import RECORDS
from bot.features.tournaments.feature import TOURNAMENTS

FEATURES = (RECORDS, CLUB, ALERTS, TOURNAMENTS, COACHING, DAILY)
