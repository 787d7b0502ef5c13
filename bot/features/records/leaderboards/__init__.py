"""`/crazy8 leaderboard`."""
