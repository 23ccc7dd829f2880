"""The words that Rulebinder itself prints, such as "Contents" and "Example"."""

from pathlib import Path

from generator.resources import BUNDLED
from generator.source.catalogues import read_catalogue
from generator.source.files import inside


def furniture(language: str, project: Path) -> dict[str, str]:
    """Our catalogue for the language, overlaid with the project's. What neither has prints in English."""
    words: dict[str, str] = {}
    for root in dict.fromkeys([BUNDLED, project]):
        for code in dict.fromkeys([language.partition("_")[0], language]):
            if (path := inside(root, f"locales/{code}/rulebinder.po", root)).is_file():
                words |= read_catalogue(path)
    return words
