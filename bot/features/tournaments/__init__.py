"""Tournaments: sign-up, stages of tables in threads, standings and the podium."""
