# for: groupThePeople(groupSizes: Vec<i32>) -> Vec<Vec<i32>>
# keeps: at least one valid solution

from __future__ import annotations

import random
from collections import Counter


def validate(sizes: list[int]) -> str | None:
    for size, people in Counter(sizes).items():
        if size < 1 or people % size != 0:
            return f"{people} people cannot form groups of {size}"
    return None


def repair(sizes: list[int]) -> list[int]:
    """Forms whole groups of the sizes asked for, until everyone has one."""
    if validate(sizes) is None:
        return sizes
    repaired: list[int] = []
    for wanted in sizes:
        size = min(max(wanted, 1), len(sizes) - len(repaired))
        repaired += [size] * size
    random.Random(str(sizes)).shuffle(repaired)
    return repaired


def shape_small_groups(rng: random.Random, size: int) -> list[int]:
    """Several groups share each size."""
    largest = rng.randint(2, 6)
    return repair([rng.randint(1, largest) for _ in range(min(size + 1, 500))])


def check(sizes: list[int], expected: list[list[int]], actual: list[list[int]]) -> str | None:
    placed = set()
    for position, group in enumerate(actual):
        if not group:
            return f"group {position} is empty"
        for person in group:
            if not 0 <= person < len(sizes):
                return f"there is no person {person}"
            if person in placed:
                return f"person {person} is listed twice"
            if len(group) != sizes[person]:
                return f"person {person} is in a group of {len(group)}, not of {sizes[person]}"
            placed.add(person)
    for person in range(len(sizes)):
        if person not in placed:
            return f"person {person} is in no group"
    return None
