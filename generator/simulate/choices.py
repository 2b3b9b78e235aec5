"""What a caller may ask for, and gets without asking. `--help` reads these, so nothing is imported here."""

BOTS = ("sensible", "random")
MOST_GAMES = 100_000
USUAL_GAMES = 1000
USUAL_SEED = 1
