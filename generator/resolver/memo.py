"""Remembers costly answers by the definitions that they rest on.

Each language, reader and choice of variants has its own rules, and so has each save in a preview. They mostly ask the
same questions of the same numbers.
"""

import re
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from hashlib import sha256
from typing import Any, TypeVar

from generator.model.data import Table
from generator.model.game import Game
from generator.model.part import Part
from generator.model.scalars import Prose
from generator.resolver.values import Odds, Scope, Words

T = TypeVar("T")

_MOST_ANSWERS = 20_000
_NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)

_answers: dict[tuple[bytes, str], Any] = {}


class Memo:
    def __init__(self, game: Game, variants: Collection[str]) -> None:
        self._game, self._variants = game, variants
        self._spelt: dict[str, str] = {}
        self._grounds: dict[frozenset[str], bytes] = {}

    def recall(self, question: object, answer: Callable[[], T], scope: Scope | None = None) -> T:
        """`question` holds all that `answer` reads beside the game: its texts, nodes and parts."""
        spelt = self._spell(question)
        names = frozenset(_NAME.findall(spelt))
        if scope and any(name in scope for name in names):
            return answer()
        key = (self._resting_on(names), spelt)
        if key in _answers:
            known: T = _answers[key]
            return known
        found = answer()
        if not _has_words(found):
            if len(_answers) >= _MOST_ANSWERS:
                _answers.clear()
            _answers[key] = found
        return found

    def _resting_on(self, names: frozenset[str]) -> bytes:
        """A hash of the definitions that these names lead to. To be safe, any word is taken for a name."""
        if names not in self._grounds:
            reached, pending = set(), list(names)
            while pending:
                if (name := pending.pop()) in self._definitions and name not in reached:
                    reached.add(name)
                    if name not in self._spelt:
                        self._spelt[name] = self._spell(self._definitions[name])
                    pending += _NAME.findall(self._spelt[name])
            self._grounds[names] = sha256(ascii([(n, self._spelt[n]) for n in sorted(reached)]).encode()).digest()
        return self._grounds[names]

    @cached_property
    def _definitions(self) -> dict[str, list[object]]:
        found: dict[str, list[object]] = {}
        for name, definition in self._all_definitions():
            found.setdefault(name, []).append(definition)
        return found

    def _all_definitions(self) -> Iterator[tuple[str, object]]:
        game = self._game
        yield from ((name, "unit") for name in game.units)
        yield from (*game.values.items(), *game.mechanisms.items())
        for name, table in game.tables.items():
            # A column of text stands under its own name, so that a translation matters only where a formula reads it.
            texts = [column for column, spec in table.columns.items() if spec.type == "text"]
            yield from ((column, [name, _cells(table, column)]) for column in texts)
            numbers = {column: _cells(table, column) for column in table.columns if column not in texts}
            yield name, [numbers, [(row.id, row.roll, row.applies(self._variants)) for row in table.rows]]

    def _spell(self, node: object) -> str:
        """Without places and titles. Signs part the pieces, so that only what the author wrote looks like a name."""
        if isinstance(node, str):
            return f" {len(node)} {node} "
        if isinstance(node, Part):
            fields = [value for name, value in vars(node).items() if name != "place" and not isinstance(value, Prose)]
            return self._spell([*fields, "type" in node.model_fields_set])
        if isinstance(node, dict):
            return f"{{{self._spell(list(node.items()))}}}"
        if isinstance(node, tuple | list):
            return f"[{''.join(map(self._spell, node))}]"
        return f" {node} "


def _cells(table: Table, column: str) -> list[object]:
    return [table.columns[column], [row.cells.get(column) for row in table.rows]]


def _has_words(value: object) -> bool:
    """Words know their place, which is another in each translation and after each edit."""
    return isinstance(value, Words) or (isinstance(value, Odds | tuple) and any(map(_has_words, value)))
