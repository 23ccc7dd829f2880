"""Checks games, prints what was asked for, and writes it out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.diagnostics.findings import Finding, Findings, WrongCall, has_errors, suggest
from generator.diagnostics.place import COMMAND_LINE, Place
from generator.documents.document import Document
from generator.documents.kit import contents
from generator.documents.options import PrintOptions
from generator.model.edition import Edition
from generator.pipeline import output
from generator.pipeline.checking import check_whole, checked_documents
from generator.pipeline.games import Loaded
from generator.pipeline.index import write_index
from generator.pipeline.settings import require_known, settings_for
from generator.pipeline.workers import print_all
from generator.source.nodes import Node
from generator.source.project import GameFolder


@dataclass(frozen=True)
class Request:
    out: Path
    options: PrintOptions = field(default_factory=PrintOptions)
    languages: Sequence[str] = ()
    only: Sequence[str] = ()
    variants: Sequence[str] = ()
    settings: Mapping[str, Node] = field(default_factory=dict)
    jobs: int | None = None


@dataclass
class Kit:
    """An edition's documents, and the PDF of each that has been printed."""

    loaded: Loaded
    edition: Edition
    documents: list[Document]
    pdfs: list[tuple[Document, bytes]] = field(default_factory=list)


@dataclass
class Build:
    request: Request
    findings: list[Finding] = field(default_factory=list)
    written: list[Path] = field(default_factory=list)
    kits: list[Kit] = field(default_factory=list)

    def prepare(self, folders: Sequence[GameFolder]) -> None:
        """Checks and composes. A game with errors prints nothing, and does not stop the others."""
        opened = [(Loaded.open(folder, findings), findings) for folder in folders for findings in [Findings()]]
        games = [loaded.game for loaded, _ in opened if loaded]
        if not any(has_errors(findings) for _, findings in opened):
            require_known(games, self.request.settings)
            self._require_documents(
                [path for game in games for path in contents(game, booklet=self.request.options.booklet)]
            )
        for loaded, findings in opened:
            kit = loaded and self._kit(loaded, findings)
            found = loaded.unwaived(findings) if loaded else list(findings)
            if wrong := next((finding for finding in found if finding.place.path == COMMAND_LINE.path), None):
                raise WrongCall(f"In --set, {wrong.message}. {wrong.hint}")
            self.findings += found
            if kit and not has_errors(found):
                self.kits.append(kit)

    def print(self) -> None:
        work = [(kit, document) for kit in self.kits for document in kit.documents if self._wanted(document.path)]
        prints = print_all(
            [(document, kit.loaded.folder.root) for kit, document in work], self.request.options, self.request.jobs
        )
        for (kit, document), printed in zip(work, prints, strict=True):
            self.findings += [finding for finding in printed.findings if finding not in self.findings]
            if printed.files:
                kit.pdfs.append((document, printed.files[f"{document.path}.pdf"]))
                self.write(kit, document, printed.files)
        findings = Findings()
        with findings.catching(Place(self.request.out)):
            for kit in self.kits:
                self._remove_secrets(kit)
            if self.written:
                write_index(self.request.out)
        self.findings += findings

    def write(self, kit: Kit, document: Document, files: Mapping[str, bytes]) -> None:
        folder, findings = self._folder(kit, for_gm=document.for_gm), Findings()
        with findings.catching(document.place):
            output.remove(folder, document.path, pdf=False)
            for name, data in files.items():
                output.write(folder / name, data)
                self.written.append(folder / name)
        self.findings += findings

    def _kit(self, loaded: Loaded, findings: Findings) -> Kit:
        request = self.request
        loaded.require_language(request.languages)
        edition = loaded.edition(request.variants, settings_for(loaded.game, request.settings))
        if loaded.folder.id == output.SECRET_FOLDER:
            message = f"`{output.SECRET_FOLDER}` is the name of the game master's output folder"
            findings.add("duplicate-id", loaded.game.title.place, message, "Rename the game's folder.")
        check_whole(loaded, findings)
        return Kit(loaded, edition, checked_documents(loaded, edition, request.options, findings))

    def _wanted(self, path: str) -> bool:
        return not self.request.only or any(selects(only, path) for only in self.request.only)

    def _require_documents(self, paths: Sequence[str]) -> None:
        for only in self.request.only:
            if not any(selects(only, path) for path in paths):
                raise WrongCall(f"There is no document `{only}`. {suggest(only, paths)}")

    def _remove_secrets(self, kit: Kit) -> None:
        """A piece that was public in an earlier build, and is the game master's now, must not stay behind."""
        public = {document.path for document in kit.documents if not document.for_gm}
        for document in kit.documents:
            if document.path not in public:
                output.remove(self._folder(kit, for_gm=False), document.path, pdf=True)

    def _folder(self, kit: Kit, *, for_gm: bool) -> Path:
        return output.edition_folder(self.request.out, kit.edition.name, kit.loaded.language.code, for_gm=for_gm)


def selects(selector: str, path: str) -> bool:
    """`cards` stands for every deck, and `rulebook` for its booklet too."""
    selector = selector.strip("/")
    return selector in (path, path.partition("/")[0]) or (selector, path) == ("rulebook", "rulebook-booklet")
