"""What stands on top of games. Each feature is whole in its folder."""
