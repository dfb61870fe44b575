"""Readers for the ways in which labelling tools store pictures and boxes."""
