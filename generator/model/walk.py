"""Goes through, or rebuilds, everything inside a part."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any, TypeVar

from generator.model.part import Part

T = TypeVar("T")


# Asking pydantic's classes for an instance is slow, and a walk asks at every step.
_is_a: Callable[[type, type | tuple[type, ...]], bool] = cache(issubclass)


def walk(node: object, kind: type[T], skipping: tuple[type, ...] = ()) -> Iterator[T]:
    """Everything of one kind in and under `node`, in the order of the model's fields."""
    found: list[T] = []
    roles = _roles(kind, skipping)

    def visit(nodes: Iterable[Any]) -> None:
        for node in nodes:
            wanted, children = roles[type(node)]
            if wanted:
                found.append(node)
            if children and node:
                visit(children(node))

    visit([node])
    return iter(found)


class _Roles(dict[type, tuple[bool, Callable[[Any], Iterable[Any]] | None]]):
    """By a node's class: whether a walk wants it, and how to get at its children."""

    def __init__(self, kind: type, skipping: tuple[type, ...]) -> None:
        self.kind, self.skipping = kind, skipping

    def __missing__(self, own: type) -> tuple[bool, Callable[[Any], Iterable[Any]] | None]:
        children = next((get for holder, get in _CHILDREN.items() if issubclass(own, holder)), None)
        self[own] = (False, None) if issubclass(own, self.skipping) else (issubclass(own, self.kind), children)
        return self[own]


_roles: Callable[[type, tuple[type, ...]], _Roles] = cache(_Roles)
_CHILDREN: dict[type, Callable[[Any], Iterable[Any]]] = {
    Part: lambda part: vars(part).values(),
    dict: dict.values,
    tuple: iter,
    list: iter,
}


def rebuilt(part: T, change: Callable[[Part], Part | None]) -> T:
    """A copy with each part inside it replaced by what `change` gives for it, or left out for None."""

    def visit(node: Any) -> Any:
        if type(node) is tuple:
            return tuple([child for child in map(visit, node) if child is not None])
        if type(node) is dict:
            return {key: child for key, value in node.items() if (child := visit(value)) is not None}
        if _is_a(type(node), Part):
            changed = change(node)
            return changed and inside(changed)
        return node

    def inside(holder: Any) -> Any:
        nested = {key: visit(v) for key, v in vars(holder).items() if v and _is_a(type(v), (Part, tuple, dict))}
        return holder.model_copy(update=nested) if nested else holder

    copy: T = inside(part)
    return copy
