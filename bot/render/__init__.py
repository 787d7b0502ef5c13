"""Pure functions that turn a view into text, embeds, buttons and pictures."""
