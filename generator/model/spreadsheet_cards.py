"""A spreadsheet's rows as cards."""

import re

from generator.diagnostics.findings import Findings, Problem, dangling, located
from generator.model.kit import Card, Deck, Figure
from generator.model.scalars import Expression, Icon, PictureFile, Prose, as_typed
from generator.source.nodes import Scalar
from generator.source.project import GameFolder
from generator.source.spreadsheets import read_spreadsheet

_HEADERS = {
    "name": ("name", "title"),
    "text": ("text",),
    "copies": ("copies", "qty", "quantity", "count"),
}


def spreadsheet_cards(folder: GameFolder, deck: Deck, language: str, findings: Findings) -> list[Card]:
    assert deck.spreadsheet
    with located(deck.spreadsheet.place):
        header, *rows = read_spreadsheet(folder.file(deck.spreadsheet), deck.sheet, language)
    roles = _roles(header, deck)
    cards = []
    for row in rows:
        with findings.catching(row[0].place):
            cards.append(_card(header, roles, row))
    return cards


def _roles(header: list[Scalar], deck: Deck) -> dict[int, str]:
    """What each special column is for, by its position."""
    positions: dict[str, int] = {}
    for position, title in enumerate(header):
        if title and positions.setdefault(title.casefold(), position) != position:
            raise Problem("bad-spreadsheet", f"two columns are headed `{title}`", "Rename one.", title.place)
    roles = {positions["id"]: "id"} if "id" in positions else {}
    for role, titles in _HEADERS.items():
        if role not in deck.columns and (found := next((title for title in titles if title in positions), None)):
            roles[positions[found]] = role
    for role, mapped in deck.columns.items():
        if mapped.casefold() not in positions:
            raise dangling("column", mapped, filter(None, header), mapped.place)
        if role == "copies" and mapped.casefold() == "id":
            raise Problem("bad-spreadsheet", "an `id` column is never a count", "Name another column.", mapped.place)
        roles[positions[mapped.casefold()]] = role
    return roles


def _card(header: list[Scalar], roles: dict[int, str], row: list[Scalar]) -> Card:
    own: dict[str, object] = {}
    figures = []
    for position, cell in enumerate(row):
        role = roles.get(position)
        if not cell or role == "id":
            continue
        if role:
            own[role] = _value(role, cell)
        elif position < len(header) and header[position]:
            figures.append(
                Figure.model_construct(place=cell.place, label=as_typed(header[position]), text=as_typed(cell))
            )
        else:
            hint = "Give its column a header. In CSV, put quotes around a cell that holds the separator."
            raise Problem("bad-spreadsheet", f"`{cell}` stands in a column with no header", hint, cell.place)
    return Card.model_construct(place=row[0].place).model_copy(
        update=own | ({"figures": tuple(figures)} if figures else {})
    )


def _value(role: str, cell: Scalar) -> Scalar:
    match role:
        case "copies":
            if not (count := re.fullmatch(r"([0-9]+)(?:[.,]0+)?", cell)):
                hint = "Write a whole number: 0 for none, or nothing for one."
                raise Problem("bad-spreadsheet", f"`{cell}` is not a number of copies", hint, cell.place)
            return Expression(count[1], cell.place)
        case "icon":
            return Icon(cell, cell.place)
        case "picture":
            return PictureFile(cell, cell.place)
    # Two spaces at its end keep a line's break in Markdown.
    return Prose(re.sub(r" *\n", "  \n", cell), cell.place)
