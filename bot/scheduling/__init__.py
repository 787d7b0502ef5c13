"""Serving the due times stored in the database."""
