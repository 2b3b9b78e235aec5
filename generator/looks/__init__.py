"""Reads finished faces, and reports what would be hard or impossible to read on paper."""
