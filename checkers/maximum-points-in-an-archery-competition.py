# for: maximumBobPoints(numArrows: i32, aliceArrows: Vec<i32>) -> Vec<i32>
# keeps: bobArrows.length == 12
# keeps: bobArrows[i] <= numArrows
# constraint: aliceArrows.length == 12
# constraint: 0 <= aliceArrows[i] <= numArrows

from __future__ import annotations

import random

SECTIONS = 12


def shape_scattered(rng: random.Random, size: int) -> tuple[int, list[int]]:
    arrows = rng.randint(1, rng.choice([12, 100, 100_000]))
    cuts = [0, *sorted(rng.randint(0, arrows) for _ in range(SECTIONS - 1)), arrows]
    return arrows, [end - start for start, end in zip(cuts, cuts[1:])]


def score(alice: list[int], bob: list[int]) -> int:
    return sum(section for section in range(SECTIONS) if bob[section] > alice[section])


def check(given: tuple[int, list[int]], expected: list[int], actual: list[int]) -> str | None:
    arrows, alice = given
    if len(actual) != SECTIONS:
        return f"the answer has {len(actual)} sections, not {SECTIONS}"
    for section, shot in enumerate(actual):
        if shot < 0:
            return f"section {section} has {shot} arrows, which is negative"
    if sum(actual) != arrows:
        return f"Bob shoots {sum(actual)} arrows, and must shoot exactly {arrows}"
    if score(alice, actual) < score(alice, expected):
        return f"Bob scores {score(alice, actual)}, and {score(alice, expected)} is possible"
    return None
