"""The one way to write files: whole or not at all, and never over what is someone else's."""
