"""Reads a PO file."""

import re
from pathlib import Path

import polib

from generator.diagnostics.findings import Problem
from generator.diagnostics.place import Place
from generator.source.files import read_text


def read_catalogue(path: Path) -> dict[str, str]:
    """Each finished translation by its source text."""
    text = read_text(path)
    try:
        # The newline keeps polib from taking a one-line file's text for a path.
        entries = polib.pofile(text + "\n", encoding="utf-8")
    except (OSError, ValueError) as error:
        line = re.search(r"line (\d+)", str(error))
        place = Place(path, int(line[1]) if line else 1, lines=tuple(text.split("\n")))
        raise Problem("unreadable-file", "this is not valid PO", "`msgfmt --check` names the fault.", place) from None
    return {entry.msgid: entry.msgstr for entry in entries.translated_entries()}
