"""Finds a game's defined terms in a text, in any of their inflected forms."""

import re
from collections.abc import Iterable

from generator.model.game import Game
from generator.prose.tokens import Link, Placeholder, all_tokens

# Shorter words have too many look-alikes to be recognised without a link.
_LEAST_LETTERS = 6


class Glossary:
    def __init__(self, game: Game) -> None:
        self._patterns = {
            name: (_stem(words[0]), _pattern(words))
            for name, term in game.terms.items()
            if term.text and len("".join(words := _words(term.headword))) >= _LEAST_LETTERS
        }
        self._defined = {name for name, term in game.terms.items() if term.text}

    def terms_in(self, text: str) -> list[str]:
        linked = [token.target[1:] for token in all_tokens(text) if isinstance(token, Link)]
        words = _running_text(text)
        named = [name for name, (stem, pattern) in self._patterns.items() if stem in words and pattern.search(words)]
        return [name for name in dict.fromkeys([*linked, *named]) if name in self._defined]


def renders(text: str, forms: Iterable[str]) -> bool:
    """Whether the text has a word that begins like each word of one of the term's forms. It errs towards yes."""
    words = _running_text(text)
    return any(
        all(word[: max(3, len(word) * 3 // 5)] in words for word in _words(form) if len(word) > 2) for form in forms
    )


def _pattern(words: Iterable[str]) -> re.Pattern[str]:
    return re.compile(r"(?<!\w)" + r"\s+".join(rf"{re.escape(_stem(word))}\w{{0,3}}" for word in words) + r"(?!\w)")


def _running_text(text: str) -> str:
    parts = (token.forms if isinstance(token, Placeholder) else token for token in all_tokens(text))
    return " ".join(part for part in parts if isinstance(part, str)).casefold()


def _words(name: str) -> list[str]:
    return re.findall(r"\w+", re.sub(r"\(.*?\)", "", name).casefold())


def _stem(word: str) -> str:
    return re.sub(r"[aeiouyąęаеиоуыяйь]{1,2}$", "", word) if len(word) > 3 else word
