"""Finds, and where they are."""
