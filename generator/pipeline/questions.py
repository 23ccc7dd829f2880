"""Opens a game for one question: `resolve` or `audit`."""

from collections.abc import Mapping, Sequence

from generator.diagnostics.findings import Findings, has_errors
from generator.pipeline.games import Loaded
from generator.pipeline.settings import assignments, require_known, settings_for
from generator.prose.writer import Writer
from generator.source.project import Project


def open_writers(
    project: Project,
    game: str,
    findings: Findings,
    *,
    languages: Sequence[str],
    variants: Sequence[str],
    settings: Sequence[str],
) -> tuple[Writer, Mapping[str, Writer]] | None:
    """The writer to answer with, and one for each of the game's languages. None if the game does not load."""
    [folder] = project.games([game])
    loaded = Loaded.open(folder, findings)
    if not loaded or has_errors(findings):
        return None
    loaded.require_language(languages)
    require_known([loaded.game], changes := assignments(settings))
    writer = loaded.writer(loaded.edition(variants, settings_for(loaded.game, changes)), findings)
    return writer, {loaded.language.code: writer}
