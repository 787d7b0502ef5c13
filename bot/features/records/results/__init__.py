"""Turning a finished match into results, tallies and ratings."""
