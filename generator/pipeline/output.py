"""The output folder: where each file goes, written so that it is never half there."""

import os
import shutil
from pathlib import Path

from generator.diagnostics.findings import Problem
from generator.diagnostics.place import Place

SECRET_FOLDER = "gm"


def edition_folder(out: Path, edition: str, language: str, *, for_gm: bool) -> Path:
    return (out / SECRET_FOLDER if for_gm else out) / edition / language


def write(path: Path, data: bytes) -> None:
    partial = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(data)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        hint = "Close any program that has it open, and check the folder's permissions and free space."
        raise Problem("cannot-write", f"the file cannot be written: {error.strerror}", hint, Place(path)) from None


def remove(folder: Path, document: str, *, pdf: bool) -> None:
    """A document's PNGs and, if asked, its own files."""
    suffixes = (".pdf", ".xlsx", ".txt") if pdf else ()
    try:
        for path in [
            *folder.glob(f"png/{document}-[0-9][0-9].png"),
            *(folder / f"{document}{suffix}" for suffix in suffixes),
        ]:
            path.unlink(missing_ok=True)
        if (singles := folder / "png" / document).is_dir():
            shutil.rmtree(singles)
    except OSError as error:
        message = f"an outdated file cannot be removed: {error.strerror}"
        raise Problem("cannot-write", message, "Delete it by hand.", Place(Path(error.filename or folder))) from None
