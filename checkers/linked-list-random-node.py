# for: Solution(head: ListNode)

from __future__ import annotations

from collections import Counter
from random import Random
from typing import Any

from fairness import Calls, unfairness

# Walking the whole list for each draw is a right solution, and must have time to finish.
MOST_STEPS = 200_000


def check(given: Calls, expected: list[Any], actual: list[Any]) -> str | None:
    names, arguments = given
    if len(actual) != len(names):
        return f"there are {len(actual)} answers to {len(names)} calls"
    values = arguments[0][0]
    copies: Counter[int] = Counter(values)
    for at, answer in enumerate(actual[1:], 1):
        if type(answer) is not int or answer not in copies:
            return f"call {at} drew {answer!r}, which is not in the list"
    return unfairness("getRandom", actual[1:], copies, lambda value: copies[value] / len(values))


def repair(given: Calls) -> Calls:
    """Keeps fewer of the draws from a long list."""
    names, arguments = given
    end = 1 + MOST_STEPS // max(len(arguments[0][0]), 1)
    return names[:end], arguments[:end]


def shape_many_draws(rng: Random, size: int) -> Calls:
    """Enough draws from a short list, with one value repeated, to show a bias."""
    values = rng.sample(range(-50, 50), 4)
    values.insert(2, values[1])
    draws = min(size + 1, 10_000)
    return ["Solution"] + ["getRandom"] * draws, [[values]] + [[]] * draws
