"""Rerunning both papers' comparisons."""
