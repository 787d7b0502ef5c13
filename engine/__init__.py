"""The game of Crazy Eights, with no clock, I/O, Discord ids or display text."""
