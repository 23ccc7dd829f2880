"""Prints documents, and the batches of a large deck, side by side in worker processes."""

import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from generator.diagnostics.findings import Finding
from generator.documents.document import Cards, Document
from generator.documents.options import PrintOptions
from generator.press.batches import batches
from generator.press.pango import require_pango

if TYPE_CHECKING:
    from generator.press.printing import Print

# Each worker holds its own WeasyPrint, so more than this costs memory and gains little.
_MOST_WORKERS = 8


def print_all(work: Sequence[tuple[Document, Path]], options: PrintOptions, jobs: int | None = None) -> list["Print"]:
    """Each document comes with its project. Where processes fork, they do so after the slow imports."""
    require_pango()
    from generator.press.printing import Print, print_batch, print_document

    parts = [batches(document) if isinstance(document, Cards) else [] for document, _ in work]
    workers = min(jobs or min(os.cpu_count() or 1, _MOST_WORKERS), sum(len(own) or 1 for own in parts))
    if workers <= 1:
        return [print_document(document, options, project) for document, project in work]
    prints: dict[int, Print] = {}
    pool = ProcessPoolExecutor(workers)
    try:
        futures, proofs = {}, {}
        with suppress(BrokenProcessPool):
            for index in sorted(range(len(work)), key=lambda index: -_size(work[index][0])):
                document, project = work[index]
                if len(parts[index]) > 1:
                    proofs[index] = [pool.submit(print_batch, batch, options, project) for batch in parts[index]]
                else:
                    futures[index] = pool.submit(print_document, document, options, project)
            for index, own in proofs.items():
                document, project = work[index]
                laid = [proof.result() for proof in own]
                futures[index] = pool.submit(print_document, document, options, project, laid)
        for index, future in futures.items():
            with suppress(BrokenProcessPool):
                prints[index] = future.result()
    finally:
        pool.shutdown(cancel_futures=True)
    return [prints.get(index) or Print([_killed(document)]) for index, (document, _) in enumerate(work)]


def _killed(document: Document) -> Finding:
    message = f"a worker was killed before {document.path} was printed"
    return Finding("cannot-print", document.place, message, "Try again with --jobs 1.")


def _size(document: Document) -> int:
    return sum(len(face.html) for face in document.faces) if isinstance(document, Cards) else len(document.html)
