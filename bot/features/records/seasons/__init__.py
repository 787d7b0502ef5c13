"""A server's seasons."""
