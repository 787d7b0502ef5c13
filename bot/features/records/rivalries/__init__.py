"""The running score of people who play each other, and the way to their next match."""
