"""The typed, immutable game."""
