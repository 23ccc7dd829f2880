"""What we wrote into an output folder, and from what. It is only a cache: every file is checked against its hash."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator.diagnostics.findings import Problem
from generator.pipeline.fingerprints import digest
from generator.pipeline.output import remove_abandoned, write

_REQUESTS_KEPT = 8

# A hash for each file, by its path from the output folder.
Files = dict[str, str]


def cache_folder() -> Path:
    if named := os.environ.get("RULEBINDER_CACHE"):
        return Path(named)
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/.cache")  # noqa: PTH111
    return Path(base) / "rulebinder"


class Manifest:
    def __init__(self, out: Path) -> None:
        self.out = out
        self._path = cache_folder() / f"{digest(os.fsencode(out))[:32]}.json"
        stored = self._stored()
        # By the document's folder and path: its fingerprint, and its files.
        self.documents: dict[str, tuple[str, Files]] = stored.get("documents", {})
        self._seen = set(self.documents)
        # By a request's fingerprint: the files that answered it with no finding.
        self.requests: dict[str, Files] = stored.get("requests", {})
        # By a PDF's hash: its title, number of pages and thumbnail.
        self.previews: dict[str, tuple[str, int, str]] = stored.get("previews", {})

    def intact(self, files: Files) -> bool:
        try:
            return all(digest((self.out / name).read_bytes()) == known for name, known in files.items())
        except OSError:
            return False

    def answer(self, request: str) -> Files | None:
        files = self.requests.get(request)
        return files if files is not None and self.intact(files) else None

    def hashed(self, paths: Iterable[Path]) -> Files:
        return {path.relative_to(self.out).as_posix(): digest(path.read_bytes()) for path in paths}

    def save(self) -> None:
        # Another build may have added documents since; with no record, they would never be removed.
        added = {name: known for name, known in self._stored().get("documents", {}).items() if name not in self._seen}
        self.documents = added | self.documents
        self._seen |= set(self.documents)
        folders = {(self.out / name).parent for _, files in self.documents.values() for name in files}
        for folder in (self.out, self._path.parent, *folders):
            remove_abandoned(folder)
        requests = dict(list(self.requests.items())[-_REQUESTS_KEPT:])
        body = json.dumps({"documents": self.documents, "requests": requests, "previews": self.previews}).encode()
        # A cache that cannot be written only makes the next build slower.
        with suppress(Problem):
            write(self._path, digest(body).encode() + b"\n" + body)

    def _stored(self) -> dict[str, Any]:
        try:
            checksum, _, body = self._path.read_bytes().partition(b"\n")
        except OSError:
            return {}
        stored: dict[str, Any] = json.loads(body) if checksum == digest(body).encode() else {}
        return stored
