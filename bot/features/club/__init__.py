"""Running a club: sharing, the results channel, monthly seasons, the champion and tidy threads."""
