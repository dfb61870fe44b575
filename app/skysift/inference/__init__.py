"""Models: their cards, runtimes and output decoders."""
