# for: RandomizedCollection()
# keeps: at least one element
# keeps: at least one item

from __future__ import annotations

from random import Random
from typing import Any

from fairness import Calls, unfairness


class Collection:
    def __init__(self) -> None:
        self.copies: dict[int, int] = {}
        self.size = 0

    def change(self, name: str, val: int) -> bool:
        """Carries out an insert or a remove, and returns what it must return."""
        held = self.copies.pop(val, 0)
        left = held + 1 if name == "insert" else max(held - 1, 0)
        if left:
            self.copies[val] = left
        self.size += left - held
        return held == 0 if name == "insert" else held > 0

    def judge(self, draws: list[int]) -> str | None:
        return unfairness("getRandom", draws, self.copies, lambda val: self.copies[val] / self.size)


def check(given: Calls, expected: list[Any], actual: list[Any]) -> str | None:
    names, arguments = given
    if len(actual) != len(names):
        return f"there are {len(actual)} answers to {len(names)} calls"
    collection = Collection()
    draws: list[int] = []
    for at in range(1, len(names)):
        name, answer = names[at], actual[at]
        if name == "getRandom":
            if type(answer) is not int or answer not in collection.copies:
                return f"call {at} drew {answer!r}, which is not in the collection"
            draws.append(answer)
            continue
        if reason := collection.judge(draws):
            return f"before call {at}, {reason}"
        draws = []
        right = collection.change(name, arguments[at][0])
        if answer is not right:
            return f"call {at}, {name}({arguments[at][0]}), must return {str(right).lower()}"
    return collection.judge(draws)


def repair(given: Calls) -> Calls:
    """Leaves out the draws from an empty collection."""
    collection = Collection()
    kept = []
    for name, arguments in zip(*given):
        if name in ("insert", "remove"):
            collection.change(name, arguments[0])
        if name != "getRandom" or collection.size:
            kept.append((name, arguments))
    return [name for name, _ in kept], [arguments for _, arguments in kept]


def validate(given: Calls) -> str | None:
    return None if repair(given)[0] == given[0] else "getRandom is called on an empty collection"


def shape_many_draws(rng: Random, size: int) -> Calls:
    """Rounds of changes to a few repeated values, each followed by enough draws to show a bias."""
    names = ["RandomizedCollection"]
    for _ in range(5):
        names += rng.choices(["insert", "remove"], [3, 2], k=min(size // 4 + 1, 12))
        names += ["getRandom"] * min(size // 8 + 1, 6000)
    return repair((names, [[rng.choice([-7, 0, 0, 16])] if name in ("insert", "remove") else [] for name in names]))


def shape_many_copies(rng: Random, size: int) -> Calls:
    """Removals and draws while each value is held many times."""
    third = min(size // 3 + 1, 66_000)
    names = ["RandomizedCollection"] + ["insert"] * third + ["remove", "getRandom"] * third
    return repair((names, [[rng.randrange(3)] if name in ("insert", "remove") else [] for name in names]))
