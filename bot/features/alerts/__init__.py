"""Table alerts: a mention when a table opens in a channel, for those who ask for one."""
