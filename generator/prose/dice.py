"""Dice as they print: to be rolled, or as they fell."""

import re
from typing import TYPE_CHECKING

from markupsafe import Markup

from generator.model.scalars import Prose
from generator.prose.markup import as_text
from generator.resolver.formulas import dice_of
from generator.resolver.solving import follow
from generator.resolver.syntax import names_in, parse
from generator.resolver.values import Value

if TYPE_CHECKING:
    from generator.prose.writer import Writer


def spelt_dice(writer: "Writer", formula: str, die: str) -> Markup:
    """A formula's dice. A count that depends on inputs is spelt with their titles."""
    definition = writer.game.formulas[formula]
    dice = dice_of(definition, die)
    titles = {name: part.title for name, part in (definition.inputs | definition.steps).items()}

    def spelt_out(name: re.Match[str]) -> str:
        if name[0] in titles:
            return writer.plain(titles[name[0]]) or name[0]
        return as_text(writer.show(follow(writer.rules, name[0], {}), "n")) if not name[1] else name[0]

    count = dice.count or ""
    if count and names_in(parse(count)).isdisjoint(titles):
        count = str(writer.rules.number(Prose(count, definition.place)))
    count = re.sub(r"\b(?!(?:if|else|and|or|not)\b)[A-Za-z_][\w.]*+(?=(\())?", spelt_out, count)
    return writer.language.dice(count.replace("-", "−").replace("*", "×"), dice.sides)


def faces(rolled: Value, sides: int) -> Markup:
    listed = rolled if isinstance(rolled, tuple) else (rolled,)
    die = Markup('<span class="die {}">{}</span>')
    return Markup(" ").join(
        die.format(f"pips-{face}" if sides == 6 else "long" * (sides > 99), face) for face in listed
    )
