"""The daily deal: the same two rounds for everyone, once a day."""
