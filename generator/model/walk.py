"""Goes through, or rebuilds, everything inside a part."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from generator.model.part import Part
from generator.source.nodes import Scalar

T = TypeVar("T")


def walk(node: object, kind: type[T], skipping: tuple[type, ...] = ()) -> Iterator[T]:
    """Everything of one kind in and under `node`, in the order of the model's fields."""
    if isinstance(node, skipping):
        return
    if isinstance(node, kind):
        yield node
    if isinstance(node, Part):
        node = vars(node)
    if isinstance(node, dict | tuple | list):
        for child in node.values() if isinstance(node, dict) else node:
            if isinstance(child, kind) or (child and not isinstance(child, Scalar)):
                yield from walk(child, kind, skipping)


def rebuilt(part: T, change: Callable[[Part], Part | None]) -> T:
    """A copy with each part inside it replaced by what `change` gives for it, or left out for None."""

    def visit(node: Any) -> Any:
        if isinstance(node, Part):
            changed = change(node)
            return changed and inside(changed)
        if type(node) is tuple:
            return tuple(child for child in map(visit, node) if child is not None)
        if type(node) is dict:
            return {key: child for key, value in node.items() if (child := visit(value)) is not None}
        return node

    def inside(holder: Any) -> Any:
        nested = {key: visit(v) for key, v in vars(holder).items() if v and isinstance(v, Part | tuple | dict)}
        return holder.model_copy(update=nested) if nested else holder

    copy: T = inside(part)
    return copy
