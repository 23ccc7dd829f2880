"""Markdown to HTML, without the parts of Markdown that would swallow an author's text."""

import html
import re
from functools import cache, lru_cache

from markdown import Markdown
from markupsafe import Markup

from generator.diagnostics.findings import Problem
from generator.prose.language import NO_BREAK, Language

MAX_MARKS = 500
MAX_RUN = 100
MAX_LIST_DEPTH = 20

# Finished HTML waits in a list while Markdown runs; these private characters hold its place.
_OPEN, _CLOSE = "\U000f0000", "\U000f0001"
_SLOT = re.compile(f"{_OPEN}([0-9]+){_CLOSE}")
_LITERAL_SLOT = re.compile(f"{_OPEN}x([0-9]+){_CLOSE}")
# Signs that Markdown would take for its own: an entity's &, the stars of 2*3*4, the # of "#3".
_LITERAL = re.compile(r"&|(?<=[0-9])\*(?=[0-9(])|(?<=\))\*(?=[0-9(])|^#(?!#* )|(?<=\S)(?<!##)#++$", re.MULTILINE)
# A pair of straight quotes; an inch mark after a digit is none.
_QUOTED = re.compile(r'(?<![\w"])"(?=\S)([^"]*[^"\s])"(?!\w)')
_FIRST_ITEM = re.compile(r"^(?! |[-*+] |[0-9]+\. )(.+\n)(?=[-*+] |1\. )", re.MULTILINE)
_NEEDS_MARKDOWN = re.compile(r"[*_`\\\n]|^[-+#0-9]")
_ONE_LETTER_WORD = re.compile(r"(?<![\w<'’/&-])([^\W\d_]|§)((?:</(?:em|strong)>)*)[ \n]+(?!</?(?:[uo]l|li|p)\b)")
_LONG_RUN = re.compile(rf"([*_`#])\1{{{MAX_RUN}}}")
_DEEP_ITEM = re.compile(
    rf"^(?: {{2}}|\t|(?:[-*+]|[0-9]+\.)[ \t]++){{{MAX_LIST_DEPTH}}}[ \t]*+(?:[-*+]|[0-9]+\.)\s", re.MULTILINE
)


class Draft:
    """A text on its way to HTML."""

    def __init__(self) -> None:
        self.text = ""
        self._finished: list[str] = []

    def add_text(self, text: str) -> None:
        self.text += text.replace(_OPEN, "").replace(_CLOSE, "")

    def add_html(self, finished: Markup) -> None:
        self.text += _slot(len(self._finished))
        self._finished.append(finished)

    def html(self, language: Language, *, inline: bool) -> Markup:
        text = self.text.strip()
        if '"' in text:
            text = _QUOTED.sub(lambda quoted: language.quoted(quoted[1]), text)
        converted = _converted(text, inline)
        if self._finished:
            converted = _SLOT.sub(lambda slot: self._finished[int(slot[1])], converted)
        # A picture may need the whole line, so no short word is bound to it.
        return Markup(converted.replace(f"{NO_BREAK}<img ", " <img "))


def _slot(key: object) -> str:
    return f"{_OPEN}{key}{_CLOSE}"


def with_signs(markup: str) -> Markup:
    return Markup(re.sub("[≥≤≠→]", r'<span class="sign">\g<0></span>', str(markup)))


@lru_cache(maxsize=4096)
def as_text(markup: str) -> str:
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", re.sub(r"<br ?/?>", " ", markup))).split())


@lru_cache(maxsize=16384)
def _converted(text: str, inline: bool) -> str:
    if not text:
        return ""
    # A literal sign waits under its character's code.
    text = _LITERAL.sub(lambda signs: "".join(_slot(f"x{ord(sign)}") for sign in signs[0]), text)
    if _NEEDS_MARKDOWN.search(text):
        _check_marks(text)
        converted = _markdown(inline).reset().convert(text if inline else _FIRST_ITEM.sub(r"\1\n", text))
    else:
        converted = f"<p>{html.escape(text, quote=False)}</p>"
    if inline:
        converted = converted.removeprefix("<p>").removesuffix("</p>").replace("</p>\n<p>", "<br>")
    converted = re.sub(r"([≥≤≠]) ", rf"\1{NO_BREAK}", converted)
    converted = re.sub(r"(</?h)[1-6]>", r"\g<1>4>", converted)
    converted = _ONE_LETTER_WORD.sub(rf"\1\2{NO_BREAK}", converted)
    converted = str(with_signs(re.sub(r"[ \n]([–—] )", rf"{NO_BREAK}\1", converted)))
    return _LITERAL_SLOT.sub(lambda slot: html.escape(chr(int(slot[1]))), converted)


def _check_marks(text: str) -> None:
    """Markdown tries marks against one another, and recurses into lists."""
    if _LONG_RUN.search(text) or sum(map(text.count, "*_`")) > MAX_MARKS:
        message = f"this text is over the limit of {MAX_MARKS} signs of Markdown, or {MAX_RUN} in a row"
        raise Problem("limit-exceeded", message, "Split it. For room to write in, use `lines` or `fields`.")
    if _DEEP_ITEM.search(text):
        raise Problem("limit-exceeded", f"this list is over the limit of {MAX_LIST_DEPTH} levels", "Flatten it.")


@cache
def _markdown(inline: bool) -> Markdown:
    markdown = Markdown(extensions=["sane_lists"], tab_length=2, output_format="html")
    markdown.preprocessors.deregister("html_block")
    links = ("reference", "link", "image_link", "image_reference", "short_reference", "short_image_ref")
    for pattern in ("html", "entity", "autolink", "automail", *links):
        markdown.inlinePatterns.deregister(pattern)
    structure = ("indent", "hashheader", "hr", "olist", "ulist") if inline else ()
    for processor in ("code", "setextheader", "quote", "reference", *structure):
        markdown.parser.blockprocessors.deregister(processor)
    return markdown
