"""Where to look, and what was seen there. Knows nothing of MAVLink, files or boards."""
