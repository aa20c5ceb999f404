# for: Solution(n: i32, blacklist: Vec<i32>)

from __future__ import annotations

from random import Random
from typing import Any

from fairness import Calls, unfairness


def check(given: Calls, expected: list[Any], actual: list[Any]) -> str | None:
    names, arguments = given
    if len(actual) != len(names):
        return f"there are {len(actual)} answers to {len(names)} calls"
    n, blacklist = arguments[0]
    banned = set(blacklist)
    for at, answer in enumerate(actual[1:], 1):
        if type(answer) is not int or not 0 <= answer < n:
            return f"call {at} picked {answer!r}, which is not an integer from 0 to {n - 1}"
        if answer in banned:
            return f"call {at} picked {answer}, which is in the blacklist"
    allowed = (value for value in range(n) if value not in banned)
    return unfairness("pick", actual[1:], allowed, lambda _: 1 / (n - len(banned)))


def script(n: int, blacklist: list[int], size: int) -> Calls:
    picks = min(size + 1, 20_000)
    return ["Solution"] + ["pick"] * picks, [[n, blacklist]] + [[]] * picks


def shape_many_picks(rng: Random, size: int) -> Calls:
    """Enough picks from a few unevenly spaced integers to show a bias."""
    return script(11, rng.sample([1, 2, 4, 7, 8, 10], 6), size)


def shape_nearly_all_banned(rng: Random, size: int) -> Calls:
    n = min(size + 3, 100_000)
    return script(n, rng.sample(range(n), n - rng.randint(2, 3)), size)
