# for: Solution(w: Vec<i32>)

from __future__ import annotations

from random import Random
from typing import Any

from fairness import Calls, unfairness


def check(given: Calls, expected: list[Any], actual: list[Any]) -> str | None:
    names, arguments = given
    if len(actual) != len(names):
        return f"there are {len(actual)} answers to {len(names)} calls"
    w = arguments[0][0]
    for at, answer in enumerate(actual[1:], 1):
        if type(answer) is not int or not 0 <= answer < len(w):
            return f"call {at} picked {answer!r}, which is not an index of w"
    total = sum(w)
    return unfairness("pickIndex", actual[1:], range(len(w)), lambda index: w[index] / total)


def script(w: list[int], size: int) -> Calls:
    picks = min(size + 1, 10_000)
    return ["Solution"] + ["pickIndex"] * picks, [[w]] + [[]] * picks


def shape_light_weights(rng: Random, size: int) -> Calls:
    """Weights so small that a boundary which is off by one shows."""
    return script([1, *rng.sample([2, 3], 2), 1], size)


def shape_heavy_weights(rng: Random, size: int) -> Calls:
    return script(rng.sample([1, 900, 15_000, 40_000, 100_000], 5), size)
