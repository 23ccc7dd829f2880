"""A made-up language: the source, marked and 30% longer. Text that stays unmarked has escaped extraction."""

import re

from generator.model.scalars import Prose
from generator.translation.messages import Message

PSEUDO = "pseudo"

# Placeholders, link targets, the names of cases and list marks stay as they are.
_PIECE = re.compile(r"\{\{|\}\}|\{[^{}]*\}|\]\([^)]*\)|(?m:^[a-z_]+: )|([^\W\d_]+)")
_ACCENTS = str.maketrans("aeiouyAEIOU", "äëïöüÿÄËÏÖÜ")


def pseudo_text(text: str) -> str:
    return _PIECE.sub(lambda piece: _longer(piece[1]) if piece[1] else piece[0], text)


def pseudo_translation(message: Message) -> Prose:
    return Prose(pseudo_text(message.text), message.text.place)


def _longer(word: str) -> str:
    return word.translate(_ACCENTS) + "ž" * round(0.3 * len(word) + 0.01)
