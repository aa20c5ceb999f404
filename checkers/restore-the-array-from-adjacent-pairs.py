# for: restoreArray(adjacentPairs: Vec<Vec<i32>>) -> Vec<i32>
# keeps: nums.length == n
# keeps: ui, vi <= 10^5
# keeps: There exists some nums
# keeps: every adjacent pair
# constraint: -10^5 <= adjacentPairs[i][j] <= 10^5

from __future__ import annotations

import random

MAX_VALUE = 10**5


def validate(pairs: list[list[int]]) -> str | None:
    neighbours: dict[int, list[int]] = {}
    for pair in pairs:
        if len(pair) != 2:
            return "a pair must hold two values"
        neighbours.setdefault(pair[0], []).append(pair[1])
        neighbours.setdefault(pair[1], []).append(pair[0])
    ends = [value for value, beside in neighbours.items() if len(beside) == 1]
    # A walk from one end uses every pair only if the pairs form a single chain.
    visited = set(ends[:1])
    steps = ends[:1]
    while steps:
        steps = [value for value in neighbours[steps[0]] if value not in visited]
        visited.update(steps[:1])
    if len(visited) != len(pairs) + 1:
        return "the pairs do not form one chain of different values"
    return None


def scrambled_pairs(rng: random.Random, nums: list[int]) -> list[list[int]]:
    pairs = [rng.sample(pair, 2) for pair in zip(nums, nums[1:])]
    rng.shuffle(pairs)
    return pairs


def repair(pairs: list[list[int]]) -> list[list[int]]:
    """Chains the values that the pairs hold, with small ones added if they are too few."""
    if validate(pairs) is None:
        return pairs
    length = max(len(pairs), 1) + 1
    candidates = [value for pair in pairs for value in pair] + list(range(length))
    return scrambled_pairs(random.Random(str(pairs)), list(dict.fromkeys(candidates))[:length])


def shape_chain(rng: random.Random, size: int) -> list[list[int]]:
    length = min(size + 2, 100_000)
    reach = rng.choice([length, MAX_VALUE])
    return scrambled_pairs(rng, rng.sample(range(-reach, reach + 1), length))


def check(pairs: list[list[int]], expected: list[int], actual: list[int]) -> str | None:
    if len(actual) != len(pairs) + 1:
        return f"the answer has {len(actual)} values, not {len(pairs) + 1}"
    adjacent = set(zip(actual, actual[1:]))
    for first, second in pairs:
        if (first, second) not in adjacent and (second, first) not in adjacent:
            return f"{first} and {second} are not next to each other"
    return None
