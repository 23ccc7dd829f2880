"""Lays each distinct card out once, shrinking it until it fits."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from generator.diagnostics.findings import Findings
from generator.documents.document import CARDS_HERE, Cards, Face
from generator.press.boxes import MM, bottom, find, overflows, root
from generator.press.typesetter import Typesetter

MIN_SIZE = 7.0
# Far taller than a card: WeasyPrint drops text below the page in silence, and this shows how much is over.
TALL_PAGE = 1200.0

_STEP = 0.5
_SIZE_BEFORE_ART_GOES = 8.5
_LEAST_ART = 11.0
_HEAD_ROOM = 10.5


@dataclass(frozen=True)
class Fit:
    """Type sizes in points, and the illustration's height in mm."""

    name: float
    text: float
    art: float


def fitted(
    setter: Typesetter, deck: Cards, faces: Sequence[Face], bleed: float, styles: list[str], findings: Findings
) -> Any:
    """A document with a page for each face."""
    width, height = deck.size
    small = width < 50
    fits = dict.fromkeys(range(len(faces)), Fit(11 if small else 13.5, 8.5 if small else 10, round(height * 0.34, 1)))
    pages: dict[int, Any] = {}
    while True:
        sections = "".join(_section(index, faces[index], deck, fit, bleed) for index, fit in fits.items())
        laid = setter.lay_out(deck, (width + 2 * bleed, TALL_PAGE), styles, deck.html.replace(CARDS_HERE, sections))
        starts = {name: number for number, page in enumerate(laid.pages) for name in page.anchors}
        tighter = {}
        for index, fit in fits.items():
            number = starts[f"card-{index}"]
            pages[index] = page = laid.pages[number]
            better = _tighter(root(page), fit, deck, bleed)
            if isinstance(better, str):
                card = f"the card “{faces[index].name}”"
                message = f"{better} of {card} does not fit in `{deck.language}`, even at {MIN_SIZE:g} pt"
                hint = "Shorten it, or give the deck a larger `size`."
                findings.add("text-overflow", faces[index].place, message, hint)
            elif better != fit:
                tighter[index] = better
        if not (fits := tighter):
            return laid.copy([pages[index] for index in range(len(faces))])


def _section(index: int, face: Face, deck: Cards, fit: Fit, bleed: float) -> str:
    lengths = {"width": deck.size[0], "height": deck.size[1], "bleed": bleed, "art": fit.art}
    style = "".join(f"--{name}: {length}mm; " for name, length in lengths.items())
    style += f"--name: {fit.name}pt; --text: {fit.text}pt"
    return f'<div class="card" id="card-{index}" style="{style}">{face.html}</div>'


def _tighter(page: Any, fit: Fit, deck: Cards, bleed: float) -> Fit | str:
    """The same fit if it holds, a tighter one to try, or the part that cannot fit."""
    name, body, foot, badge = (find(page, part) for part in ("name", "body", "foot", "badge"))
    if badge is not None and any(overflows(badge)):
        return "the badge"
    if foot is not None and any(overflows(foot)):
        return "the footer"
    if name is not None and (name.height > _HEAD_ROOM * MM or any(overflows(name))):
        if fit.name <= MIN_SIZE:
            return "the name"
        fit = replace(fit, name=max(MIN_SIZE, fit.name - 1.5))
    if body is None:
        return "the text"
    # A back's text is centred, and a front's footer hangs above its own position.
    floor = foot.position_y - foot.height - MM if foot is not None else body.position_y + (deck.size[1] - 12) * MM
    over = (bottom(body) - floor) / MM
    if over <= 0 and not any(overflows(body)):
        return fit
    art = fit.art if find(page, "art") is not None else 0
    if over > 0 and art - over >= _LEAST_ART:
        return replace(fit, art=round(art - over - 0.1, 1))
    if over > 0 and art and fit.text <= _SIZE_BEFORE_ART_GOES:
        return replace(fit, art=0)
    return replace(fit, text=fit.text - _STEP) if fit.text > MIN_SIZE else "the text"
