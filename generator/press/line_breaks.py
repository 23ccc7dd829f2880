"""Two mends to WeasyPrint's line breaking. Both faults leave one word alone on a line in mid-paragraph."""

import re
from typing import Any

from weasyprint.layout import inline
from weasyprint.text.line_break import split_first_line

_LAST_NO_BREAK = re.compile(r"\u00a0(?=<(?!/))")
# In what `split_first_line` returns.
_RESUME_AT, _WIDTH = 2, 3


def with_safe_spaces(html: str) -> str:
    """A run of text that ends in a no-break space is broken after its first word, so that space gets its own."""
    return _LAST_NO_BREAK.sub(r"<span>\g<0></span>", html)


def _split_first_line(text: str, style: Any, context: Any, max_width: float | None, *rest: Any, **named: Any) -> Any:
    """A run of text that fits but for its last space is broken after its first word. That space may hang instead."""
    line = split_first_line(text, style, context, max_width, *rest, **named)
    torn = line[_RESUME_AT] is not None and max_width and line[_WIDTH] < max_width / 2
    if torn and text.endswith(" ") and text.strip(" "):
        bare = split_first_line(text.rstrip(" "), style, context, max_width, *rest, **named)
        if bare[_RESUME_AT] is None and bare[_WIDTH] <= max_width:
            return split_first_line(text, style, context, None, *rest, **named)
    return line


def mend_line_breaks() -> None:
    inline.split_first_line = _split_first_line
