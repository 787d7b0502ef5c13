"""Reading when a tournament starts, as its organiser typed it.

`parser` finds every way to account for the whole text, and `meanings` turns each into moments.
`reading` accepts the text only if one moment is left, so nothing is ever guessed.
"""
