"""The Discord bot."""

__version__ = "1.2.0"
