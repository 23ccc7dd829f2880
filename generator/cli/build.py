"""`rulebinder build`."""

from pathlib import Path
from typing import Any

import click

from generator.cli.options import build_options, request
from generator.cli.terminal import finish, report_written


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@build_options
@click.pass_obj
def build(project: Path | None, /, games: tuple[str, ...], **options: Any) -> None:
    """Check the games, and print their rulebooks and kits."""
    from generator.pipeline.building import Build
    from generator.source.project import Project

    found = Project.find(project)
    run = Build(request(found.default_out, **options))
    run.prepare(found.games(games))
    for language in {kit.loaded.language.code for kit in run.kits if not kit.loaded.language.has_furniture}:
        click.echo(f"Note: headings print in English until locales/{language}/rulebinder.po translates them.", err=True)
    run.print()
    report_written(run.written)
    finish(run.findings)
