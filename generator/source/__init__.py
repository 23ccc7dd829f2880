"""Bytes to located nodes. The only part that opens a user's files."""
