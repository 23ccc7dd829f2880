"""What commands share in ending and in printing."""

from collections.abc import Sequence
from pathlib import Path

import click

from generator.diagnostics.findings import Finding, has_errors
from generator.diagnostics.formats import as_text
from generator.diagnostics.place import Place


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def tally(findings: Sequence[Finding]) -> str:
    errors = sum(finding.severity == "error" for finding in findings)
    return f"{counted(errors, 'error')}, {counted(len(findings) - errors, 'warning')}"


def finish(findings: Sequence[Finding]) -> None:
    """Prints any findings, and exits with 1 if there is an error among them."""
    if findings:
        click.echo(f"{as_text(findings)}\n{tally(findings)}", err=True)
    if has_errors(findings):
        raise click.exceptions.Exit(1)


def report_written(paths: Sequence[Path]) -> None:
    for path in paths:
        if path.suffix != ".png":
            click.echo(Place(path).file)
    if images := sum(path.suffix == ".png" for path in paths):
        click.echo(f"and {counted(images, 'PNG file')}")
