"""Hints during a game against computers, and the review of a finished match."""
