"""Finds tiny people and vehicles in drone video, and reports them over MAVLink."""
