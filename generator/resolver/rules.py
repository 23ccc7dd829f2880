"""A game's values, tables and formulas by name. Everything in the resolver computes through it."""

from collections import ChainMap
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction

from generator.diagnostics.findings import Problem, dangling, located, suggest
from generator.model.book import Worked
from generator.model.data import Table, TableRow
from generator.model.edition import Edition, withheld
from generator.model.mechanics import Formula
from generator.model.scalars import UNKNOWN, Prose, Reference
from generator.model.variants import overridden
from generator.resolver.budget import Budget
from generator.resolver.evaluator import Evaluator, within
from generator.resolver.formulas import Formulas
from generator.resolver.memo import Memo
from generator.resolver.reading import conformed, read
from generator.resolver.syntax import is_dice, parse, parse_span
from generator.resolver.values import (
    Blank,
    Number,
    Odds,
    Quantity,
    Record,
    Row,
    Scope,
    TableName,
    Value,
    as_condition,
    as_number,
    as_whole,
    mismatch,
    simplest,
    spelt,
)
from generator.source.nodes import Node, Scalar

_NO_NAMES: Scope = {}


class Rules:
    """`variants` may go beyond the edition's: the general edition prints a variant's parts with its numbers."""

    def __init__(self, edition: Edition, variants: tuple[str, ...] | None = None) -> None:
        self.edition = edition
        self.variants = edition.variants if variants is None else variants
        self.game = overridden(edition.game, self.variants, edition.settings)
        self.budget = Budget()
        self.formulas = Formulas(self)
        self.memo = Memo(self.game, self.variants)
        # By the example's `id()`, which stays its own while it is held here.
        self.worked: dict[int, tuple[Worked, Record]] = {}
        self._rows = {name: {str(row.id): row for row in table.rows} for name, table in self.game.tables.items()}
        self._counting: dict[str, tuple[Row, ...]] = {}
        self._known: dict[str, Value] = {}

    def evaluate(self, expression: Scalar, scope: Scope = _NO_NAMES) -> Value:
        with located(expression.place), self.budget:
            return Evaluator(self, scope).value(parse(expression))

    def number(self, expression: Scalar, scope: Scope = _NO_NAMES) -> Number:
        with located(expression.place):
            return as_number(self.evaluate(expression, scope))

    def whole(self, expression: Scalar, scope: Scope, what: str, limit: int, least: int = 0) -> int:
        with located(expression.place):
            return as_whole(self.evaluate(expression, scope), what, limit, least)

    def holds(self, expression: Scalar | None, scope: Scope) -> bool:
        if expression is None:
            return True
        with located(expression.place):
            return as_condition(self.evaluate(expression, scope))

    def named(self, name: str, scope: Scope = _NO_NAMES) -> Value:
        if name in scope:
            return scope[name]
        if value := self.game.values.get(name):
            return self._once(name, value.is_, value.type, False, value.title, None)
        if name in self.game.tables:
            return TableName(name)
        if name in ("true", "false"):
            return name == "true"
        raise self.unknown(name, scope)

    def unknown(self, name: str, local: Collection[str]) -> Problem:
        whole = self.edition.whole
        if part := whole.values.get(name) or whole.tables.get(name):
            return withheld("value" if name in whole.values else "table", name, part, self.variants)
        hint = suggest(name, [*local, *self.game.values, *self.game.tables], "Define it under `values`.")
        if is_dice(name):
            hint = "Dice belong under a formula's `dice`."
        return Problem("unknown-value", f"`{name}` is not defined", hint, name=name)

    def table(self, name: str) -> Table:
        if name in self.game.tables:
            return self.game.tables[name]
        if name in self.edition.whole.tables:
            raise self.unknown(name, ())
        raise dangling("table", name, self.game.tables)

    def formula(self, name: str) -> Formula:
        if name not in self.game.formulas:
            raise dangling("formula", name, self.game.formulas, name.place if isinstance(name, Scalar) else None)
        return self.game.formulas[name]

    def rows(self, table: str) -> tuple[Row, ...]:
        """The rows that count with these variants; the general edition prints the others too."""
        if table not in self._counting:
            rows = self.table(table).rows
            self._counting[table] = tuple(Row(table, row.id) for row in rows if row.applies(self.variants))
        return self._counting[table]

    def row(self, table: str, name: str) -> Row:
        if name in self._rows[table]:
            return Row(table, name)
        if dropped := next((row for row in self.edition.whole.tables[table].rows if row.id == name), None):
            raise withheld("row", name, dropped, self.variants)
        raise Problem("unknown-value", f"`{table}` has no row `{name}`", suggest(name, self._rows[table]), name=name)

    def written(self, row: Row) -> TableRow:
        return self._rows[row.table][row.id]

    def row_for(self, table: Value, result: Number) -> Row:
        if not isinstance(table, TableName):
            raise mismatch(table, "a table")
        result = simplest(result)
        for row in self.rows(table.id):
            if (roll := self.written(row).roll) and result in parse_span(roll):
                return row
        raise Problem("roll-gap", f"`{table.id}` has no row for {spelt(result)}", "Add a row, or widen a `roll`.")

    def cell(self, row: Row, name: str) -> Value:
        columns = self.game.tables[row.table].columns
        if name not in columns:
            raise Problem("unknown-value", f"`{row.table}` has no column `{name}`", suggest(name, columns), name=name)
        column, written = columns[name], self.written(row)
        node = written.cells.get(name) or column.default
        if node is not None:
            return self._once(f"{row.table}.{row.id}.{name}", node, column.type, column.many, column.title, row)
        if column.optional or name in written.cells:
            return () if column.many else None
        hint = "Add it, or give the column a `default` or `optional: true`."
        raise Problem("missing-key", f"the row `{row.id}` has no `{name}`", hint, written.place)

    def member(self, holder: Value, key: Value) -> Value:
        """`holder.key` and `holder[key]`."""
        name = key.id if isinstance(key, Row) else spelt(key)
        match holder:
            case TableName():
                return self.row(holder.id, name)
            case Row():
                return self.cell(holder, name)
            case Record():
                if name in holder:
                    return holder[name]
                raise Problem("unknown-value", f"`{name}` is not defined here", suggest(name, holder), name=name)
            case Odds():
                chances = {spelt(result): chance for result, chance in holder.items()}
                if name not in chances and any(isinstance(result, str) for result in holder):
                    raise Problem("unknown-value", f"`{name}` is not a result", suggest(name, chances), name=name)
                return Quantity(chances.get(name, Fraction(0)), "percent")
        raise mismatch(holder, f"something with a `{name}`")

    def _once(self, name: str, node: Node, kind: Reference, many: bool, title: Prose | None, row: Row | None) -> Value:
        """A value or a cell. One that builds on an unknown is unknown too."""
        if name not in self._known:
            with located(node.place), self.budget.computing(name):
                scope = Cells(self, row, without=name.rpartition(".")[2]) if row else _NO_NAMES
                try:
                    value = Blank(name, kind) if node == UNKNOWN else read(self, node, kind, many, scope, row)
                except Problem as problem:
                    if problem.code != "needs-unknown":
                        raise
                    value = Blank(name, kind)
                self._known[name] = conformed(self, value, kind, many, title)
        return self._known[name]


class Cells(Mapping[str, Value]):
    """A row's cells by their column's id, each computed when asked for."""

    def __init__(self, rules: Rules, row: Row, without: str = "") -> None:
        self.rules, self.row = rules, row
        self.columns = [name for name in rules.game.tables[row.table].columns if name != without]

    def __getitem__(self, name: str) -> Value:
        if name not in self.columns:
            raise KeyError(name)
        return self.rules.cell(self.row, name)

    def __contains__(self, name: object) -> bool:
        return name in self.columns

    def __iter__(self) -> Iterator[str]:
        return iter(self.columns)

    def __len__(self) -> int:
        return len(self.columns)


def rebound(scope: Scope, rules: Rules) -> Scope:
    """The same names, with each row's cells taken from other rules."""
    if isinstance(scope, ChainMap):
        inner, outer = scope.maps
        return within(rebound(outer, rules), rebound(inner, rules))
    return Cells(rules, scope.row) if isinstance(scope, Cells) else scope
