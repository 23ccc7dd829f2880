"""What to check and build, and where it goes."""
