"""A game's text and numbers to HTML, in the game's language."""
