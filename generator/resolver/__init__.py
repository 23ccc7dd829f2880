"""Computes what a game's rules say. Pure: no files, no printing, no game's names."""
