"""The plumbing of an interaction: routing it to a handler, and answering it."""
