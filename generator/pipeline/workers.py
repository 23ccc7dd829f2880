"""Prints documents side by side in worker processes."""

import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import TYPE_CHECKING

from generator.diagnostics.findings import Finding
from generator.documents.document import Cards, Document
from generator.documents.options import PrintOptions
from generator.press.pango import require_pango

if TYPE_CHECKING:
    from generator.press.printing import Print

# Each worker holds its own WeasyPrint, so more than this costs memory and gains little.
_MOST_WORKERS = 8


def print_all(work: Sequence[tuple[Document, Path]], options: PrintOptions, jobs: int | None = None) -> list["Print"]:
    """Each document comes with its project. Where processes fork, they do so after the slow imports."""
    require_pango()
    from generator.press.printing import Print, print_document

    workers = min(jobs or min(os.cpu_count() or 1, _MOST_WORKERS), len(work))
    if workers <= 1:
        return [print_document(document, options, project) for document, project in work]
    with ProcessPoolExecutor(workers) as pool:
        longest_first = sorted(range(len(work)), key=lambda index: -_size(work[index][0]))
        futures = {
            index: pool.submit(print_document, work[index][0], options, work[index][1]) for index in longest_first
        }
        prints = []
        try:
            for index, (document, _) in enumerate(work):
                try:
                    prints.append(futures[index].result())
                except BrokenProcessPool:
                    message = f"a worker was killed before {document.path} was printed"
                    prints.append(Print([Finding("cannot-print", document.place, message, "Try again with --jobs 1.")]))
        finally:
            pool.shutdown(cancel_futures=True)
        return prints


def _size(document: Document) -> int:
    return sum(len(face.html) for face in document.faces) if isinstance(document, Cards) else len(document.html)
