"""Units, values, cells and mechanisms: each is computed or type-checked, whether or not anything prints it."""

from collections.abc import Mapping

from generator.diagnostics.findings import Findings
from generator.model.mechanics import Battle, Input, Ledger, Spread
from generator.prose.paragraphs import Untranslated
from generator.prose.writer import Writer
from generator.resolver.reading import read_input
from generator.resolver.type_checker import ANYTHING, CONDITION, NUMBER, Type, TypeChecker, Types, item_of, list_of
from generator.resolver.values import Row
from generator.source.nodes import Scalar


def check_definitions(writer: Writer) -> None:
    game, rules, findings = writer.game, writer.rules, writer.findings
    for cases in game.units.values():
        for forms in cases.values():
            with findings.catching(forms.place):
                (writer.in_source_language() if isinstance(forms, Untranslated) else writer).language.forms(forms)
    for name, value in game.values.items():
        with findings.catching(value.place):
            writer.show(rules.named(name))
    for name, table in game.tables.items():
        for row in table.rows:
            inner = writer.under(table).under(row)
            for column in table.columns:
                with findings.catching(row.place):
                    inner.show(inner.rules.cell(Row(name, row.id), column))

    types = TypeChecker(rules, findings)
    for name, formula in game.formulas.items():
        with findings.catching(formula.place):
            _check_defaults(writer, types, formula.inputs, types.formula(name))
    for ledger in game.ledgers.values():
        _check_ledger(types, ledger, findings)
    for battle in game.battles.values():
        _check_defaults(writer, types, battle.inputs, types.inputs(battle.inputs))
        _check_battle(types, battle)
    for spread in game.spreads.values():
        with findings.catching(spread.terrain.place):
            _check_spread(types, spread)


def _check_defaults(writer: Writer, types: TypeChecker, inputs: Mapping[str, Input], names: Types) -> None:
    for name, spec in inputs.items():
        if isinstance(spec.default, Scalar) and names[name] in (NUMBER, CONDITION):
            types.check(spec.default, names, names[name])
        elif spec.default is not None and not (isinstance(spec.default, Scalar) and spec.default in inputs):
            with writer.findings.catching(spec.default.place):
                read_input(writer.rules, spec, spec.default, {})


def _check_ledger(types: TypeChecker, ledger: Ledger, findings: Findings) -> None:
    names = types.inputs(ledger.inputs)
    types.declared(ledger.type)
    for line in ledger.lines:
        with findings.catching(line.place):
            own = types.formula(line.use) if line.use else {}
            for amount in (line.income, line.spend):
                types.check(amount, {**names, **own}, NUMBER)
        if line.id:
            names[line.id] = ANYTHING


def _check_battle(types: TypeChecker, battle: Battle) -> None:
    side = types.inputs(battle.inputs)
    for name, step in battle.steps.items():
        side[name] = types.step(step, {**side, "enemy": Type("record", fields=side), "defending": CONDITION})
    names = {**side, "enemy": Type("record", fields=side), "defending": CONDITION}
    for chance in (battle.save, *([battle.regroup.winner, battle.regroup.loser] if battle.regroup else [])):
        types.check(chance, names, NUMBER)
    for troop in battle.troops.values():
        own = {**names, troop.as_: item_of(types.check(troop.each, names, list_of(ANYTHING)))}
        dice = [number for attack in troop.opening + troop.attacks for number in (attack.times, attack.chance)]
        for number in (troop.count, troop.absorbs, *dice):
            types.check(number, own, NUMBER)


def _check_spread(types: TypeChecker, spread: Spread) -> None:
    names = {**types.columns(spread.terrain), "terrain": Type("row", spread.terrain)}
    numbers = [spread.growth, spread.burst.at, spread.burst.gives]
    for number in numbers + ([spread.leap.at, spread.leap.gives] if spread.leap else []):
        types.check(number, names, NUMBER)
    for condition in (spread.immune, spread.leap.where if spread.leap else None):
        types.check(condition, names, CONDITION)
