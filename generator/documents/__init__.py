"""A game to HTML, one module a kind of document or block."""
