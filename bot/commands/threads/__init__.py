"""Tables in threads that the bot makes: opening one, its words, and archiving it."""
