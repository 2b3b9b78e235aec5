"""Tools for working on Kitpress. They are not installed with it."""
