"""A loaded game, with what every command needs around it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from generator.diagnostics.findings import Finding, Findings, WrongCall, suggest
from generator.diagnostics.place import Place
from generator.model.edition import Edition
from generator.model.game import Game, Overrides, load_game
from generator.model.variants import excluded_pair, with_required
from generator.prose.language import Language
from generator.prose.writer import Writer
from generator.resolver.rules import Rules
from generator.source.project import GameFolder
from generator.source.waivers import Waiver, read_waivers
from generator.translation.furniture import furniture


@dataclass(frozen=True)
class Loaded:
    folder: GameFolder
    game: Game
    language: Language
    waivers: tuple[Waiver, ...]

    @classmethod
    def open(cls, folder: GameFolder, findings: Findings) -> Self | None:
        with findings.catching(Place(folder.path / "game.yaml")):
            if game := load_game(folder, findings):
                language = Language(game.language, furniture(game.language, folder.root))
                return cls(folder, game, language, tuple(read_waivers(folder.yaml_files(), findings)))
        return None

    def edition(self, variants: Sequence[str] = (), settings: Overrides | None = None) -> Edition:
        for name in variants:
            if name not in self.game.variants:
                hint = suggest(name, self.game.variants) if self.game.variants else "It has none."
                raise WrongCall(f"{self.folder.id} has no variant `{name}`. {hint}")
        chosen = with_required(self.game, variants)
        if pair := excluded_pair(self.game, chosen):
            raise WrongCall(f"The variants `{pair[0]}` and `{pair[1]}` cannot be combined.")
        return Edition(self.folder, self.game, chosen, settings)

    def writer(self, edition: Edition, findings: Findings) -> Writer:
        return Writer(Rules(edition), self.language, findings)

    def require_language(self, wanted: Iterable[str]) -> None:
        for code in wanted:
            if code.replace("-", "_").casefold() not in ("all", self.language.code.casefold()):
                raise WrongCall(f"{self.folder.id} is not available in `{code}`. Its language is {self.language.code}.")

    def unwaived(self, findings: Iterable[Finding]) -> list[Finding]:
        return [finding for finding in findings if not any(waiver.covers(finding) for waiver in self.waivers)]
