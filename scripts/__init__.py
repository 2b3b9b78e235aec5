"""Tools for working on Kitpress. Run one from the top of the checkout: python -m scripts.NAME."""
