"""Participedia: draft cards, and score sets after each round."""
