"""How a language writes numbers, plurals, lists and dice."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction

from babel import Locale
from babel.lists import format_list
from babel.numbers import get_decimal_symbol
from markupsafe import Markup, escape

from generator.diagnostics.findings import Problem
from generator.resolver.values import Number, rounded

NO_BREAK = "\u00a0"

_CLDR_ORDER = ("zero", "one", "two", "few", "many", "other")
_ROMAN = dict(M=1000, CM=900, D=500, CD=400, C=100, XC=90, L=50, XL=40, X=10, IX=9, V=5, IV=4, I=1)  # noqa: C408
# Letters that sort after a base letter although Unicode does not decompose them.
_STROKED = str.maketrans({"ł": "l\u0335", "đ": "d\u0335", "ø": "o\u0335", "ґ": "г\u0335", "є": "е\u0335"})


class Language:
    def __init__(self, code: str, words: Mapping[str, str]) -> None:
        self.code, self.words = code, words
        self.locale = Locale.parse(code)
        self._examples = {self.locale.plural_form(number): number for number in (*range(200, -1, -1), 5, 2, 1)}
        self._categories = [category for category in _CLDR_ORDER if category in self._examples]

    @property
    def tag(self) -> str:
        return self.code.replace("_", "-")

    @property
    def has_furniture(self) -> bool:
        return bool(self.words) or self.locale.language == "en"

    def say(self, words: str, /, **values: object) -> Markup:
        """Our own words in this language, with `{name}` filled in."""
        text = escape(self.words.get(words, words))
        return Markup(re.sub(r"\{(\w+)\}", lambda name: escape(values.get(name[1], name[0])), str(text)))

    def forms(self, written: str) -> list[str]:
        forms = [form.strip() for form in written.split("|")]
        if len(forms) - len(self._categories) not in (0, 1):
            numbers = " | ".join(str(self._examples[category]) for category in self._categories)
            message = f"`{self.code}` needs {len(self._categories)} plural forms, and `{written}` has {len(forms)}"
            raise Problem("missing-case", message, f"Write the forms that go with {numbers}.")
        return forms

    def agreeing(self, written: str, number: Number) -> str:
        forms = self.forms(written)
        if number.denominator != 1:
            # Without a form of their own, fractions take that of 2: "1,5 шага", "1.5 steps".
            return forms[-1] if len(forms) > len(self._categories) else self.agreeing(written, 2)
        category = self.locale.plural_form(abs(int(number)))
        return forms[self._categories.index(category if category in self._categories else self._categories[-1])]

    def number(self, number: Number, *, signed: bool = False, places: int = 2) -> str:
        scaled = rounded(abs(number) * 10**places)
        digits = f"{Decimal(scaled) / 10**places:f}" if number.denominator != 1 else str(abs(number))
        sign = "−" if number < 0 else "+" if signed else ""
        return sign + digits.replace(".", get_decimal_symbol(self.locale))

    def percent(self, share: Number) -> str:
        """Never rounds a possible thing to impossible, or an unsure one to certain."""
        tenths = rounded(share * 1000)
        if 0 < share < 1 and tenths in (0, 1000):
            return f"{'>' if tenths else '<'}{self.percent(Fraction(999 if tenths else 1, 1000))}"
        return f"{self.number(Fraction(tenths, 10))}%"

    def dice(self, count: str, sides: int) -> Markup:
        return self.say("{count}d{sides}", count=count, sides=sides)

    def listed(self, items: Sequence[Markup]) -> Markup:
        return Markup(re.sub(r" (\w) ", rf" \1{NO_BREAK}", format_list(list(map(str, items)), locale=self.locale)))


def roman(number: Number) -> str:
    if number.denominator != 1 or not 0 < number < 4000:
        raise Problem("bad-placeholder", f"{number} has no Roman numeral", "Use `:n` here.")
    letters = ""
    for letter, worth in _ROMAN.items():
        times, number = divmod(int(number), worth)
        letters += letter * times
    return letters


def capitalised(html: Markup) -> Markup:
    return Markup(re.sub(r"^((?:<[^>]*>)*)(\w)", lambda start: start[1] + start[2].upper(), str(html)))


def alphabetical(text: str) -> tuple[str, ...]:
    """A sort key in which a letter with a mark follows all words with its base letter: lz, ła."""
    return tuple(unicodedata.normalize("NFD", letter.translate(_STROKED)) for letter in text.casefold().strip('„«"'))
