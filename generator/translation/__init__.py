"""Catalogues of translated words."""
