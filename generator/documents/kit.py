"""Every document of an edition, each for the reader that it belongs to."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from generator.diagnostics.findings import Findings
from generator.diagnostics.place import Place
from generator.documents.decks import deck
from generator.documents.document import Cards, Document
from generator.documents.options import PrintOptions
from generator.documents.rulebook import rulebook
from generator.documents.sheets import calibration, sheet, tokens
from generator.documents.studio import Studio
from generator.model.edition import Edition
from generator.model.game import Game
from generator.model.kit import Sheet
from generator.prose.language import Language
from generator.prose.writer import Writer
from generator.resolver.rules import Rules

Maker = Callable[[Studio], Document]


def contents(game: Game, *, booklet: bool = False) -> dict[str, tuple[Place, Maker]]:
    """Each document by its path, in the order in which a table wants them."""
    found: dict[str, tuple[Place, Maker]] = {"rulebook": (game.title.place, rulebook)}
    if booklet:
        found["rulebook-booklet"] = (game.title.place, partial(rulebook, booklet=True))
    sheets: dict[str, Sheet | None] = {"quick-reference": game.quick_reference}
    sheets |= {f"sheets/{name}": definition for name, definition in game.sheets.items()}
    sheets |= {f"forms/{name}": definition for name, definition in game.forms.items()}
    found |= {path: (part.place, partial(sheet, path=path, definition=part)) for path, part in sheets.items() if part}
    for name, cards in game.decks.items():
        found[f"cards/{name}"] = (cards.place, partial(deck, path=f"cards/{name}", definition=cards))
    if any(cards.back for cards in game.decks.values()):
        found["calibration"] = (game.title.place, calibration)
    if game.tokens:
        found["tokens"] = (game.title.place, tokens)
    return found


def compose(edition: Edition, language: Language, options: PrintOptions, findings: Findings) -> Iterator[Document]:
    """The players' documents, and the game master's wherever they differ."""
    public: dict[str, Document] = {}
    for reader in (edition.for_players(), edition):
        writer = Writer(Rules(reader), language, findings)
        for path, (place, make) in contents(reader.game, booklet=options.booklet).items():
            with findings.catching(place):
                document = make(Studio(writer, options))
                if isinstance(document, Cards) and not document.faces:
                    continue
                if not reader.for_gm:
                    public[path] = document
                    yield document
                elif replace(document, for_gm=False) != public.get(path):
                    yield document
