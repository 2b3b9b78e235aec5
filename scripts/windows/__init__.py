"""Kitpress for a Windows computer that has no Python."""
