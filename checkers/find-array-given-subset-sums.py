# for: recoverArray(n: i32, sums: Vec<i32>) -> Vec<i32>
# keeps: at least one correct answer

from __future__ import annotations

import random
from collections import Counter

MAX_LENGTH = 15
MAX_SUM = 10**4


def subset_sums(values: list[int]) -> list[int]:
    sums = [0]
    for value in values:
        sums += [total + value for total in sums]
    return sums


def validate(given: tuple[int, list[int]]) -> str | None:
    n, sums = given
    if not 0 <= n <= MAX_LENGTH or len(sums) != 2**n or 0 not in sums:
        return "there must be 2^n sums, and the empty subset's 0 among them"
    # The two least sums differ by one element's magnitude, and all the sums must pair off at that distance.
    sums = sorted(sums)
    while len(sums) > 1:
        gap = sums[1] - sums[0]
        unpaired = Counter(sums)
        lower = []
        for total in sums:
            if unpaired[total] > 0:
                unpaired[total] -= 1
                unpaired[total + gap] -= 1
                lower.append(total)
        if any(unpaired.values()):
            return "no array has these subset sums"
        sums = lower
    return None


def from_hidden_array(rng: random.Random, n: int) -> tuple[int, list[int]]:
    reach = rng.choice([2, 10, MAX_SUM // n])
    sums = subset_sums([rng.randint(-reach, reach) for _ in range(n)])
    rng.shuffle(sums)
    return n, sums


def repair(given: tuple[int, list[int]]) -> tuple[int, list[int]]:
    if validate(given) is None:
        return given
    return from_hidden_array(random.Random(str(given)), min(max(given[0], 1), MAX_LENGTH))


def shape_hidden_array(rng: random.Random, size: int) -> tuple[int, list[int]]:
    return from_hidden_array(rng, min((size + 1).bit_length(), MAX_LENGTH))


def check(given: tuple[int, list[int]], expected: list[int], actual: list[int]) -> str | None:
    n, sums = given
    if len(actual) != n:
        return f"the answer has {len(actual)} numbers, not {n}"
    made = Counter(subset_sums(actual))
    for total, wanted in Counter(sums).items():
        if made[total] != wanted:
            return f"{made[total]} of the answer's subsets sum to {total}, and {wanted} should"
    return None
