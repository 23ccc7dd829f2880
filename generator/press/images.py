"""PDF pages as PNG: whole pages, single cards, Tabletop Simulator sheets and thumbnails."""

import io
from collections.abc import Iterator, Sequence

import pypdfium2
from PIL import Image

from generator.press.stamping import POINTS

PAGE_DPI = 150
CARD_DPI = 300
# Tabletop Simulator reads a grid of at most 10 by 7, and keeps its last cell for the hidden face.
_GRID = 10, 7
_LARGEST_TEXTURE = 4096


def png(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG")
    return buffer.getvalue()


def page_images(pdf: bytes, dpi: float = PAGE_DPI) -> Iterator[Image.Image]:
    for page in pypdfium2.PdfDocument(pdf):
        yield page.render(scale=dpi / 72).to_pil()


def card_images(pdf: bytes, size: tuple[float, float], bleed: float) -> Iterator[Image.Image]:
    """The cut card from the top of each tall page."""
    for page in pypdfium2.PdfDocument(pdf):
        edge = bleed * POINTS
        crop = (edge, page.get_height() - edge - size[1] * POINTS, edge, edge)
        yield page.render(scale=CARD_DPI / 72, crop=crop).to_pil()


def tabletop_sheets(cards: Sequence[bytes], back: bytes | None) -> Iterator[tuple[int, bytes]]:
    """Each sheet's number of cards, and its picture."""
    columns, rows = _GRID
    width, height = Image.open(io.BytesIO(cards[0])).size
    scale = min(1, _LARGEST_TEXTURE / max(columns * width, rows * height))
    cell, last = (int(width * scale), int(height * scale)), columns * rows - 1
    for first in range(0, len(cards), last):
        own = cards[first : first + last]
        sheet = Image.new("RGB", (columns * cell[0], rows * cell[1]), "white")
        for slot, card in [*enumerate(own), *([(last, back)] if back else [])]:
            scaled = Image.open(io.BytesIO(card)).resize(cell, Image.Resampling.LANCZOS)
            sheet.paste(scaled, (slot % columns * cell[0], slot // columns * cell[1]))
        yield len(own), png(sheet)


def preview(pdf: bytes, dpi: float) -> tuple[str, int, bytes]:
    """A PDF's title, its number of pages and its first page."""
    document = pypdfium2.PdfDocument(pdf)
    return document.get_metadata_value("Title"), len(document), png(document[0].render(scale=dpi / 72).to_pil())
