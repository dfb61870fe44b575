"""Power figures, and the compute that a budget allows."""
