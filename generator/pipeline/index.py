"""index.html: everything that the output folder holds for players."""

import base64
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from generator.documents.studio import render, templates
from generator.pipeline.output import SECRET_FOLDER, write

_THUMBNAIL_DPI = 30
_ORDER = ("rulebook", "quick-reference", "sheets", "forms", "cards", "tokens")


def write_index(out: Path) -> None:
    """Lists the folder itself, so that what earlier builds wrote stays on the page."""
    from pypdfium2 import PdfiumError

    from generator.press.images import preview

    editions = []
    for folder in sorted(out.glob("*/*/")):
        pieces = []
        for path in sorted(folder.rglob("*.pdf"), key=_order) if folder.parent.name != SECRET_FOLDER else ():
            with suppress(OSError, PdfiumError):
                title, pages, image = preview(path.read_bytes(), _THUMBNAIL_DPI)
                link = quote(path.relative_to(out).as_posix())
                pieces.append({"title": title, "pages": pages, "link": link, "image": base64.b64encode(image).decode()})
        if pieces:
            editions.append({"name": folder.parent.name, "language": folder.name, "pieces": pieces})
    write(out / "index.html", render(templates(), "index.html", editions=editions).encode())


def _order(path: Path) -> tuple[int, str]:
    kinds = (index for index, kind in enumerate(_ORDER) if path.stem.startswith(kind) or path.parent.name == kind)
    return next(kinds, len(_ORDER)), path.stem
