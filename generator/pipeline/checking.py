"""Runs the checks. Texts are checked by composing every document, so what is checked is what prints."""

from dataclasses import dataclass, field

from generator.audit.definitions import check_forms
from generator.checks.definitions import check_definitions
from generator.checks.examples import check_examples
from generator.checks.names import check_names
from generator.checks.roll_tables import check_roll_tables
from generator.checks.usage import check_usage, uncovered
from generator.checks.variants import check_variants
from generator.checks.wording import check_glyphs, check_spellings
from generator.diagnostics.findings import Finding, Findings, has_errors
from generator.documents.document import Document
from generator.documents.kit import compose
from generator.documents.options import PrintOptions
from generator.model.book import Rule, Worked
from generator.model.edition import Edition
from generator.model.kit import Card
from generator.model.spreadsheet_cards import spreadsheet_cards
from generator.model.variants import combinations
from generator.model.walk import walk
from generator.pipeline.games import Loaded
from generator.source.fonts import our_faces, project_faces
from generator.source.project import GameFolder


@dataclass
class Report:
    game: str
    findings: list[Finding]
    rules: int = 0
    examples: int = 0
    formulas: int = 0
    uncovered: list[str] = field(default_factory=list)


def check_game(folder: GameFolder, *, layout: bool = False) -> Report:
    findings = Findings()
    loaded = Loaded.open(folder, findings)
    if loaded is None:
        return Report(folder.id, list(findings))
    game, documents = loaded.game, []
    check_whole(loaded, findings)
    with findings.catching(game.place):
        for variants in combinations(game):
            documents += checked_documents(loaded, loaded.edition(variants), PrintOptions(), findings)
    found = list(findings)
    if layout and not has_errors(loaded.unwaived(found)):
        from generator.pipeline.workers import print_all

        prints = print_all([(document, folder.root) for document in documents], PrintOptions())
        found += dict.fromkeys(finding for printed in prints for finding in printed.findings)
    idle = [waiver for waiver in loaded.waivers if not any(map(waiver.covers, found))]
    if not has_errors(loaded.unwaived(found)):
        found += [Finding("unused-waiver", w.place, f"there is no `{w.code}` here", "Remove the waiver.") for w in idle]
    rules, examples = list(walk(game.chapters, Rule)), list(walk(game.chapters, Worked))
    return Report(folder.id, loaded.unwaived(found), len(rules), len(examples), len(game.mechanisms), uncovered(game))


def check_whole(loaded: Loaded, findings: Findings) -> None:
    """What holds for the game whichever variants are chosen."""
    game = loaded.game
    cards: list[Card] = []
    for deck in game.decks.values():
        if deck.spreadsheet:
            with findings.catching(deck.spreadsheet.place):
                cards += spreadsheet_cards(loaded.folder, deck, game.language, findings)
    # A part that failed to load may be the one that uses a definition.
    if not has_errors(findings):
        check_usage(game, cards, loaded.folder, findings)
    check_names(game, findings)
    check_variants(game, findings)
    check_spellings(game, cards, findings)
    with findings.catching(game.place):
        check_glyphs(game, cards, (*our_faces(), *project_faces(loaded.folder.root)), findings)


def checked_documents(loaded: Loaded, edition: Edition, options: PrintOptions, findings: Findings) -> list[Document]:
    writer = loaded.writer(edition, findings)
    check_definitions(writer)
    check_roll_tables(writer.rules, findings)
    check_examples(writer)
    check_forms(writer)
    return list(compose(writer, options))
