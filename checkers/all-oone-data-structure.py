# for: AllOne()
# keeps: each call to dec
# keeps: before the decrement

from __future__ import annotations

from collections import Counter
from random import Random
from typing import Any, List, Tuple

# The calls' names and their arguments. The first call is the constructor.
Calls = Tuple[List[str], List[List[str]]]

STEPS = {"inc": 1, "dec": -1}


def check(given: Calls, expected: list[Any], actual: list[Any]) -> str | None:
    names, arguments = given
    if len(actual) != len(names):
        return f"there are {len(actual)} answers to {len(names)} calls"
    counts: Counter[str] = Counter()
    for at in range(1, len(names)):
        name, answer, right = names[at], actual[at], expected[at]
        if name in STEPS:
            counts[arguments[at][0]] += STEPS[name]
        elif right == "":
            if answer != "":
                return f'call {at}, {name}(), must return "", since no key is held'
        elif not isinstance(answer, str) or counts[answer] == 0:
            return f"call {at}, {name}(), returned {answer!r}, which is not a key that is held"
        elif counts[answer] != counts[right]:
            return (
                f"call {at}, {name}(), returned {answer!r}, whose count is {counts[answer]}, "
                f"but {right!r} has a count of {counts[right]}"
            )
    return None


def repair(given: Calls) -> Calls:
    """Turns each dec of an absent key into an inc."""
    counts: Counter[str] = Counter()
    names = []
    for name, arguments in zip(*given):
        if name == "dec" and counts[arguments[0]] == 0:
            name = "inc"
        if name in STEPS:
            counts[arguments[0]] += STEPS[name]
        names.append(name)
    return names, given[1]


def validate(given: Calls) -> str | None:
    return None if repair(given)[0] == given[0] else "dec is called with a key that is not held"


def shape_rising_and_falling(rng: Random, size: int) -> Calls:
    """A few keys whose counts pass one another and fall back to zero."""
    keys = "abcde"[: rng.randint(2, 5)]
    names = ["AllOne", *rng.choices(["inc", "dec", "getMaxKey", "getMinKey"], [3, 3, 1, 2], k=min(size + 1, 50_000))]
    return repair((names, [[rng.choice(keys)] if name in STEPS else [] for name in names]))
