"""A number with its unit, in the case and the plural form that it needs."""

from typing import TYPE_CHECKING

from markupsafe import Markup, escape

from generator.diagnostics.findings import Problem, located
from generator.model.scalars import Prose
from generator.prose.language import NO_BREAK, roman
from generator.prose.paragraphs import Untranslated
from generator.resolver.values import Number, Quantity

if TYPE_CHECKING:
    from generator.prose.writer import Writer

NUMBER_STYLES = ("n", "signed", "roman")


def quantity(writer: "Writer", number: Number, kind: str, style: str) -> Markup:
    if style == "roman":
        return escape(roman(number))
    signed = style == "signed" or (kind == "bonus" and style != "n")
    if kind == "percent":
        return escape("+" * (signed and number >= 0) + writer.language.percent(number))
    return escape(writer.language.number(number, signed=signed)) + unit(writer, kind, number, style)


def unit(writer: "Writer", kind: str, number: Number, case: str) -> Markup:
    if case in NUMBER_STYLES or (kind not in writer.game.units and not case):
        return Markup()
    if kind not in writer.game.units:
        hint = f"Remove `:{case}`, or give the value a unit."
        raise Problem("missing-case", f"this has no unit to put in the case `{case}`", hint)
    forms = in_case(writer.game.units[kind], case.lower() or "nom", f"the unit `{kind}`")
    with located(forms.place):
        if isinstance(forms, Untranslated) and writer.source_language:
            return NO_BREAK + writer.foreign(escape(writer.source_language.agreeing(forms, number)))
        return escape(NO_BREAK + writer.language.agreeing(forms, number))


def agreeing_label(writer: "Writer", number: Quantity, label: Markup) -> Markup:
    """A label that is only the name of the number's unit takes the form that goes with the number."""
    forms = writer.game.units.get(number.kind, {}).get("nom", "")
    is_unit = label.casefold() in (form.strip().casefold() for form in forms.split("|"))
    return unit(writer, number.kind, number, "").lstrip(NO_BREAK) if label and is_unit else label


def in_case(cases: dict[str, Prose], case: str, what: str) -> Prose:
    if case not in cases:
        # A translator may use a case before giving its forms.
        if isinstance(cases.get("nom"), Untranslated):
            return cases["nom"]
        hint = f"Add `{case}:` at {next(iter(cases.values()), Prose('')).place}, or use one of: {', '.join(cases)}."
        raise Problem("missing-case", f"{what} has no case `{case}`", hint)
    return cases[case]
