"""Splits a text into words, placeholders, links and pictures."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias


@dataclass(frozen=True)
class Placeholder:
    """`{path:style}` or `{path|form|form}`."""

    written: str
    path: str
    style: str
    forms: str


@dataclass(frozen=True)
class Verbatim:
    text: str


@dataclass(frozen=True)
class Link:
    label: str
    target: str


@dataclass(frozen=True)
class InlinePicture:
    description: str
    file: str


@dataclass(frozen=True)
class Malformed:
    written: str


Token: TypeAlias = str | Placeholder | Verbatim | Link | InlinePicture | Malformed

_TOKEN = re.compile(
    r"""
      (?P<brace>\{\{|\}\})
    | \{=(?P<verbatim>[^{}]*)\}
    | \{\s*(?P<path>[A-Za-z_]\w*(?:\.-?\w+)*)\s*(?::\s*(?P<style>\w+)\s*|\|(?P<forms>[^{}]*))?\}
    | (?<!\\)(?P<picture>!?)\[(?P<label>[^\[\]]*)\]\((?P<target>(?:[^()\n]|\([^()\n]*\))*)\)
    | (?P<malformed>\{[^{}\n]*\}?|\})
    """,
    re.VERBOSE,
)


@lru_cache(maxsize=16384)
def tokens(text: str) -> tuple[Token, ...]:
    found: list[Token] = []
    end = 0
    for match in _TOKEN.finditer(text):
        found += [text[end : match.start()], _token(match)]
        end = match.end()
    return tuple(token for token in [*found, text[end:]] if token != "")


def all_tokens(text: str) -> Iterator[Token]:
    """The tokens, and those inside links' labels."""
    for token in tokens(text):
        yield token
        if isinstance(token, Link):
            yield from tokens(token.label)


def _token(match: re.Match[str]) -> Token:
    if match["brace"]:
        return Verbatim(match["brace"][0])
    if match["verbatim"] is not None:
        return Verbatim(match["verbatim"])
    if match["path"]:
        return Placeholder(match[0], match["path"], match["style"] or "", match["forms"] or "")
    if match["malformed"]:
        return Malformed(match[0])
    return (InlinePicture if match["picture"] else Link)(match["label"], match["target"].strip())
