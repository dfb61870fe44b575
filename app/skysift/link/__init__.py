"""The MAVLink link to the pilot."""
