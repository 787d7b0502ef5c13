"""`/crazy8 stats`."""
