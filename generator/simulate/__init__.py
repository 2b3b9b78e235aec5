"""Plays a game many times with bots, and says what came of it. The only place that knows a game's rules."""
