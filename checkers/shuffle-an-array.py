# for: Solution(nums: Vec<i32>)

from __future__ import annotations

from itertools import permutations
from math import factorial
from random import Random
from typing import Any

from fairness import Calls, is_unfair, unfairness


def drift(befores: list[list[int]], shuffles: list[list[int]]) -> str | None:
    """In a fair shuffle of n values, as many move left as there are heads in n - 1 tosses, or a steadier number.

    This shows a bias that is too slight to see in the count of any one order.
    """
    moved_left = trials = 0
    for before, after in zip(befores, shuffles):
        place = {value: at for at, value in enumerate(before)}
        moved_left += sum(at < place[value] for at, value in enumerate(after))
        trials += len(after) - 1
    if is_unfair(moved_left, trials, 1 / 2):
        return f"shuffle is not fair: values moved left {moved_left} times, where about {trials // 2} is fair"
    return None


def check(given: Calls, expected: list[Any], actual: list[Any]) -> str | None:
    names, arguments = given
    if len(actual) != len(names):
        return f"there are {len(actual)} answers to {len(names)} calls"
    nums = arguments[0][0]
    shuffles = []
    for at, answer in enumerate(actual[1:], 1):
        holds_integers = isinstance(answer, list) and all(type(value) is int for value in answer)
        if not holds_integers or sorted(answer) != sorted(nums):
            return f"call {at}, {names[at]}(), must return each value of nums once"
        if names[at] == "shuffle":
            shuffles.append(answer)
        elif answer != nums:
            return f"call {at}, reset(), must return the values in their original order"
    chance = 1 / factorial(len(nums))
    return (
        unfairness("shuffle", [tuple(order) for order in shuffles], permutations(nums), lambda _: chance)
        or drift([nums] * len(shuffles), shuffles)
        or drift(shuffles, shuffles[1:])
    )


def script(rng: Random, length: int, calls: list[str]) -> Calls:
    return ["Solution", *calls], [[rng.sample(range(-99, 100), length)]] + [[]] * len(calls)


def shape_many_shuffles(rng: Random, size: int) -> Calls:
    return script(rng, 4, ["shuffle"] * min(size + 1, 10_000))


def shape_shuffles_and_resets(rng: Random, size: int) -> Calls:
    return script(rng, min(size // 4 + 2, 50), ["shuffle", "reset"] * min(size // 2 + 1, 2000))
