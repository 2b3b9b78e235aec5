"""For those who write a game: a folder to start from, and schemas for their editor."""
