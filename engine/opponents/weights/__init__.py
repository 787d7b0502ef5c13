"""The weights of `judgement.py`, in a module for each kind of game."""
