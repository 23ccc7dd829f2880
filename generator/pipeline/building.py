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
from generator.pipeline.checking import check_numbers, check_whole, checked_documents
from generator.pipeline.games import Loaded, require_languages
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
            require_languages([loaded for loaded, _ in opened if loaded], self.request.languages)
        for loaded, findings in opened:
            if loaded:
                self._prepare_game(loaded, findings)
            else:
                self.findings += findings

    def _prepare_game(self, loaded: Loaded, findings: Findings) -> None:
        request = self.request
        settings, codes = settings_for(loaded.game, request.settings), loaded.chosen_languages(request.languages)
        if loaded.folder.id == output.SECRET_FOLDER:
            message = f"`{output.SECRET_FOLDER}` is the name of the game master's output folder"
            findings.add("duplicate-id", loaded.game.title.place, message, "Rename the game's folder.")
        check_whole(loaded, findings)
        if loaded.game.language not in codes:
            check_numbers(loaded, loaded.edition(request.variants, settings), findings)
        # The source comes first, because its errors stop every language; a translation's stop only itself.
        for code in sorted(codes, key=lambda code: code != loaded.game.language):
            own = findings if code == loaded.game.language else Findings()
            if (own is findings or not has_errors(loaded.unwaived(findings))) and (
                game := loaded.in_language(code, own)
            ):
                if game.source:
                    check_whole(game, own)
                edition = game.edition(request.variants, settings)
                kit = Kit(game, edition, checked_documents(game, edition, request.options, own))
                if not has_errors(loaded.unwaived(own)):
                    self.kits.append(kit)
            self._report(loaded.unwaived(own))
        self._report(loaded.unwaived(findings))

    def _report(self, found: Sequence[Finding]) -> None:
        if wrong := next((finding for finding in found if finding.place.path == COMMAND_LINE.path), None):
            raise WrongCall(f"In --set, {wrong.message}. {wrong.hint}")
        self.findings = list(dict.fromkeys([*self.findings, *found]))

    def print(self) -> None:
        work = [(kit, document) for kit in self.kits for document in kit.documents if self._wanted(document.path)]
        prints = print_all(
            [(document, kit.loaded.folder.root) for kit, document in work], self.request.options, self.request.jobs
        )
        for (kit, document), printed in zip(work, prints, strict=True):
            self._report(printed.findings)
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

    def _wanted(self, path: str) -> bool:
        return not self.request.only or any(selects(only, path) for only in self.request.only)

    def _require_documents(self, paths: Sequence[str]) -> None:
        paths = [*paths, *["proof"] * self.request.options.proof]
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
        return output.edition_folder(self.request.out, kit.edition.name, kit.loaded.language.name, for_gm=for_gm)


def selects(selector: str, path: str) -> bool:
    """`cards` stands for every deck, and `rulebook` for its booklet too."""
    selector = selector.strip("/")
    return selector in (path, path.partition("/")[0]) or (selector, path) == ("rulebook", "rulebook-booklet")
