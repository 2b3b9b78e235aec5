"""Koinè: bid cards for lots, until a hand meets its secret cause."""
