"""An audit as text and as JSON, and a round's audits as the game master's worklist."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import groupby

from markupsafe import Markup, escape

from generator.audit.auditing import Audit, Objection
from generator.documents.answers import table_lines
from generator.documents.document import Document
from generator.documents.form_layout import Panel, cell_text, panels
from generator.documents.grid import Cell, Line, Printed, chance, number
from generator.documents.studio import Studio
from generator.documents.workings import ledger_head, total_lines
from generator.prose.markup import as_text
from generator.prose.writer import Writer
from generator.resolver.declarations import Action
from generator.resolver.ledgers import TOTALS
from generator.resolver.values import as_data, as_list
from generator.source.fonts import our_faces


@dataclass(frozen=True)
class Verdict:
    """`audit` is None for a file that could not be read as this game's form."""

    file: str
    objections: list[Objection]
    audit: Audit | None = None

    @property
    def name(self) -> str:
        return (self.audit and self.audit.sender) or self.file


def as_entry(verdict: Verdict) -> dict[str, object]:
    audit = verdict.audit
    setbacks = audit.declaration.setbacks() if audit else ()
    return {
        "file": verdict.file,
        "sender": audit and audit.sender,
        "findings": [asdict(objection) for objection in verdict.objections],
        **{name: audit and as_data(audit.declaration.names[name]) for name in TOTALS},
        "setbacks": [
            {"title": audit.writer.plain(setback.title), "left": as_data(left)} for setback, left in setbacks if audit
        ],
    }


def as_lines(verdict: Verdict) -> Iterator[str]:
    audit = verdict.audit
    yield f"{verdict.file}: {audit.sender}" if audit and audit.sender else verdict.file
    for phase, objections in groupby(verdict.objections, lambda objection: objection.phase):
        yield from [f"  {phase}"] * bool(phase)
        for objection in objections:
            place = ", ".join(filter(None, [objection.section, objection.where]))
            yield f"    {place}{': ' * bool(place)}{objection.message}"
    if audit:
        writer = audit.writer
        yield from [f"  {as_text(writer.language.say('All is in order.'))}"] * (not verdict.objections)
        yield ""
        yield from (f"  {line}".rstrip() for line in table_lines(_ledger(audit)))
        for setback, left in audit.declaration.setbacks():
            yield f"  {writer.plain(setback.title)}: {as_text(writer.show(left))}"
    yield ""


def _ledger(audit: Audit) -> Printed:
    writer = audit.writer
    printed = Printed(Markup(), ledger_head(writer))
    for action in audit.declaration.actions:
        if action.income or action.spend:
            panel = audit.panels[action.section.section]
            named = [cell_text(writer, action.values.get(c.id)) for c in panel.shown if c.kind in ("text", "row")]
            moved = (column.label for column in panel.shown if column.id in (panel.section.income, panel.section.spend))
            item = ", ".join(filter(None, named[:3]) if panel.section.rows else moved)
            amounts = (
                number(writer.show(amount, "n") if amount else Markup()) for amount in (action.income, action.spend)
            )
            printed.lines.append(Line([Cell(escape(f"{panel.title}{': ' * bool(item)}{item}")), *amounts]))
    printed.lines += total_lines(writer, audit.declaration.names)
    return printed


def worklist(studio: Studio, verdicts: Sequence[Verdict]) -> Document:
    """Every sender's actions, in the order of the form's sections."""
    writer, say = studio.writer, studio.say
    audits = [(verdict.name, verdict.audit) for verdict in verdicts if verdict.audit]
    head = [
        Cell(say("Who")),
        Cell(say("What")),
        *map(number, (say("Bonus"), say("Target"), say("Chance"))),
        Cell(say("Result"), "open"),
    ]
    printed = Printed(Markup(), [head], style="worklist")
    for form in (form for name, form in writer.game.forms.items() if any(name == audit.form_id for _, audit in audits)):
        for panel in panels(writer, form):
            lines = [line for sender, audit in audits for line in _work(writer, panel, sender, audit)]
            if lines:
                printed.add_group(escape(": ".join(dict.fromkeys(filter(None, [panel.phase, panel.title])))))
                printed.lines += lines
    objections = [(verdict.name, verdict.objections) for verdict in verdicts]
    title = as_text(say("The round's worklist"))
    html = _printable(
        studio.page("worklist", title, printed=printed, objections=[pair for pair in objections if pair[1]])
    )
    return replace(
        studio.document(Document, path="worklist", kind="sheet", title=title, html=html, place=writer.game.title.place),
        for_gm=True,
    )


def _work(writer: Writer, panel: Panel, sender: str, audit: Audit) -> Iterator[Line]:
    who = Cell(escape(sender), "first")
    for action in audit.declaration.actions:
        if action.section.section == panel.id and (what := _described(writer, panel, action)):
            test = [number(escape(cell_text(writer, action.values.get(name) or None))) for name in ("bonus", "target")]
            if "bonus" in action.values:
                test[0] = number(writer.show(action.values["bonus"], "signed"))
            odds = Cell(Markup()) if action.chance is None else chance(writer, action.chance)
            yield Line([who, Cell(what), *test, odds, Cell(Markup())])
    for own, remark in audit.remarks:
        if own.id == panel.id:
            yield Line([who, Cell(escape(remark), span=5)])


def _described(writer: Writer, panel: Panel, action: Action) -> Markup:
    if panel.section.choose:
        return escape(", ".join(cell_text(writer, row) for row in as_list(action.values["chosen"])))
    columns = (column for column in (*panel.shown, panel.notes) if column.id not in ("bonus", "target"))
    pairs = ((column.label, cell_text(writer, action.values.get(column.id) or None)) for column in columns)
    return Markup("; ").join(Markup("<small>{}</small>\u00a0{}").format(label, text) for label, text in pairs if text)


def _printable(html: str) -> str:
    """A player's emoji must not cost the game master the list, so a character that no font has prints as its number."""
    known = {chr(code) for face in our_faces() for code in face.characters}
    return "".join(c if c in known or c.isspace() else f"[U+{ord(c):04X}]" for c in html)
