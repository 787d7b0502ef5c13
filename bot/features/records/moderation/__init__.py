"""`/crazy8-admin leaderboard`: taking people off a server's boards, and putting them back."""
