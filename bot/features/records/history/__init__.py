"""`/crazy8 history`."""
