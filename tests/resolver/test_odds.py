"""Exact odds against icepool and against counting every roll."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.diagnostics.findings import Problem
from generator.resolver.values import Record
from tests.support import Sample

READINGS = {
    "total": ("sum(rolls)", lambda rolls, t: sum(rolls)),
    "best": ("max(rolls)", lambda rolls, t: max(rolls, default=0)),
    "hits": ("count(rolls >= t)", lambda rolls, t: sum(face >= t for face in rolls)),
    "top_two": ("sum(highest(2, rolls))", lambda rolls, t: sum(sorted(rolls)[-2:])),
    "spread": ("max(rolls) - min(rolls)", lambda rolls, t: max(rolls, default=0) - min(rolls, default=0)),
    "big": ("sum(r for r in rolls if r > t)", lambda rolls, t: sum(face for face in rolls if face > t)),
    "pairs": ("count(rolls == max(rolls))", lambda rolls, t: rolls.count(max(rolls, default=0))),
    "mixed": ("sum(rolls) if any(rolls == t) else 0", lambda rolls, t: sum(rolls) * (t in rolls)),
    "below": ("max(t - r for r in rolls if r > 1)", lambda rolls, t: max((t - r for r in rolls if r > 1), default=0)),
}
SIDES = (2, 4, 6, 10)
OTHERS = """
  opposed:
    inputs: {n: N, t: T}
    dice: {mine: (n)d6, theirs: d8}
    steps: {result: count(mine > theirs) + t}
  chained:
    inputs: {n: N, t: T}
    dice: {first: d3, rest: (first)d4}
    steps: {result: sum(rest)}
"""


@pytest.fixture(scope="module")
def odds(tmp_path_factory):
    formulas = "".join(
        f"  {name}{sides}:\n    inputs: {{n: N, t: T}}\n    dice: {{rolls: (n)d{sides}}}\n    steps:\n      result: {text}\n"
        for name, (text, _) in READINGS.items()
        for sides in SIDES
    )
    rules = Sample(tmp_path_factory.mktemp("project")).write(f"formulas:\n{formulas}{OTHERS}").writer().rules
    return lambda name, n, t=0: dict(rules.formulas.solve(name, Record(n=n, t=t)).odds["result"])


def shares(results):
    counts = Counter(results)
    return {result: Fraction(count, counts.total()) for result, count in counts.items()}


@pytest.mark.parametrize("reading", READINGS)
@given(st.integers(-1, 4), st.sampled_from(SIDES[:3]), st.integers(0, 6))
def test_pools_against_every_roll(odds, reading, count, sides, target):
    rolls = product(range(1, sides + 1), repeat=max(0, count))
    assert odds(f"{reading}{sides}", count, target) == shares(READINGS[reading][1](roll, target) for roll in rolls)


@given(st.integers(1, 20), st.sampled_from(SIDES), st.integers(1, 10))
def test_large_pools_against_icepool(odds, count, sides, target):
    die = icepool.d(sides)
    expected = {
        "total": count @ die,
        "best": die.highest(count),
        "hits": count @ die.map(lambda face: int(face >= target)),
        "top_two": die.highest(count, min(2, count)),
    }
    for reading, theirs in expected.items():
        exact = {result: Fraction(ways, theirs.denominator()) for result, ways in theirs.items() if ways}
        assert odds(f"{reading}{sides}", count, target if reading == "hits" else 0) == exact


def test_a_pool_against_another_die(odds):
    rolls = product(product(range(1, 7), repeat=3), range(1, 9))
    assert odds("opposed", 3) == shares(sum(face > theirs for face in mine) for mine, theirs in rolls)


def test_a_die_that_counts_the_next(odds):
    expected = icepool.d(3) @ icepool.d(4)
    assert odds("chained", 0) == {result: Fraction(ways, expected.denominator()) for result, ways in expected.items()}


def test_too_much_work_names_its_limit(odds):
    with pytest.raises(Problem, match="limit of 200"):
        odds("total4", 201)
    with pytest.raises(Problem, match="limit of 1,000,000 operations"):
        odds("pairs10", 40)
