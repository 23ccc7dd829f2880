"""A game to findings, one file a family."""
