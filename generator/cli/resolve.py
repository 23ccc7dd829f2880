"""`rulebinder resolve`."""

import json
from pathlib import Path
from random import Random

import click

from generator.cli.options import edition_options
from generator.cli.terminal import finish


@click.command()
@click.argument("game")
@click.argument("name", metavar="ID")
@click.argument("inputs", nargs=-1, metavar="[NAME=VALUE]...")
@click.option("--roll", is_flag=True, help="Roll the dice that are left out, instead of giving odds.")
@click.option("--seed", type=int, metavar="N", help="Roll, and get the same dice for the same N.")
@click.option("--json", "as_json", is_flag=True, help="Print the results or the odds as JSON.")
@edition_options
@click.pass_obj
def resolve(
    project: Path | None,
    game: str,
    name: str,
    inputs: tuple[str, ...],
    roll: bool,
    seed: int | None,
    as_json: bool,
    languages: tuple[str, ...],
    variants: tuple[str, ...],
    settings: tuple[str, ...],
) -> None:
    """Run a formula, ledger, battle, spread or roll table, and explain the result."""
    from generator.diagnostics.findings import Findings, has_errors
    from generator.documents.answers import as_lines, as_payload
    from generator.pipeline.games import Loaded
    from generator.pipeline.resolving import answer
    from generator.pipeline.settings import assignments, require_known, settings_for
    from generator.source.project import Project

    [folder] = Project.find(project).games([game])
    findings = Findings()
    loaded = Loaded.open(folder, findings)
    if loaded and not has_errors(findings):
        loaded.require_language(languages)
        require_known([loaded.game], changes := assignments(settings))
        writer = loaded.writer(loaded.edition(variants, settings_for(loaded.game, changes)), findings)
        with findings.catching(loaded.game.place):
            result = answer(writer, name, assignments(inputs), Random(seed) if roll or seed is not None else None)
            click.echo(json.dumps(as_payload(result), indent=2) if as_json else "\n".join(as_lines(writer, result)))
    finish(list(findings))
