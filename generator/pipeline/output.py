"""The output folder: where each file goes, written so that it is never half there."""

import os
from contextlib import suppress
from pathlib import Path

from generator.diagnostics.findings import Problem
from generator.diagnostics.place import Place

SECRET_FOLDER = "gm"


def edition_folder(out: Path, edition: str, language: str, *, for_gm: bool) -> Path:
    return (out / SECRET_FOLDER if for_gm else out) / edition / language


def write(path: Path, data: bytes) -> bool:
    """Whether the file changed."""
    with suppress(OSError):
        if path.read_bytes() == data:
            return False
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
    return True


def remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        message = f"this outdated file cannot be removed: {error.strerror}"
        raise Problem("cannot-write", message, "Delete it by hand.", Place(path)) from None
