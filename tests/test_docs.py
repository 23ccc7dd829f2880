"""The manual's links lead somewhere, and it names every key of the format."""

import re
from collections.abc import Iterator
from pathlib import Path

import pytest

from generator.model.game import Game
from generator.model.part import Part, keys_of
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
INLINE = re.compile(r"`[^`]*`")

# The model gathers a row's other keys under this one; no author writes it.
INTERNAL_KEYS = {"TableRow.cells"}


def prose(page: Path) -> str:
    return FENCED.sub("", page.read_text("utf-8"))


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def resolves(page: Path, link: str) -> bool:
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    return target.exists() and (not anchor or anchor in anchors(target))


def kinds(base: type[Part]) -> Iterator[type[Part]]:
    for kind in base.__subclasses__():
        yield kind
        yield from kinds(kind)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_resolve(page):
    links = re.findall(r"\]\(([^)\s]+)\)", INLINE.sub("", prose(page)))
    assert [link for link in links if "://" not in link and not resolves(page, link)] == []


def test_every_key_is_named():
    named = set()
    for page in PAGES:
        named.update(re.findall(r"(\w+):", "".join(FENCED.findall(page.read_text("utf-8")))))
        named.update(re.findall(r"\w+", "".join(INLINE.findall(prose(page)))))
    parts = set(kinds(Part))
    assert Game in parts
    unnamed = {f"{part.__name__}.{key}" for part in parts for key in keys_of(part) if key not in named}
    assert unnamed - INTERNAL_KEYS == set()
