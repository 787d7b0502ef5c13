"""Exporting and deleting stored data."""
