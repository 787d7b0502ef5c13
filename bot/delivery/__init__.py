"""Bringing Discord up to date with what is stored."""
