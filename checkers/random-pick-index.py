# for: Solution(nums: Vec<i32>)
# keeps: an integer from nums
# keeps: must exist in the array
# keeps: no bounds on target
# constraint: -2^31 <= target <= 2^31 - 1

from __future__ import annotations

from collections import defaultdict
from random import Random
from typing import Any

from fairness import Calls, unfairness

# Scanning the whole array for each pick is a right solution, and must have time to finish.
MOST_STEPS = 200_000


def judge(target: int, picks: list[int], indexes: list[int]) -> str | None:
    return unfairness(f"pick({target})", picks, indexes, lambda _: 1 / len(indexes))


def check(given: Calls, expected: list[Any], actual: list[Any]) -> str | None:
    names, arguments = given
    if len(actual) != len(names):
        return f"there are {len(actual)} answers to {len(names)} calls"
    nums = arguments[0][0]
    indexes, picks = defaultdict(list), defaultdict(list)
    for index, value in enumerate(nums):
        indexes[value].append(index)
    for at, answer in enumerate(actual[1:], 1):
        target = arguments[at][0]
        if type(answer) is not int or not 0 <= answer < len(nums) or nums[answer] != target:
            return f"call {at} picked {answer!r}, which is not an index of {target}"
        picks[target].append(answer)
    for target in picks:
        if reason := judge(target, picks[target], indexes[target]):
            return reason
    return None


def validate(given: Calls) -> str | None:
    [nums], *picks = given[1]
    absent = {target for [target] in picks} - set(nums)
    return f"the target {min(absent)} is not in nums" if absent else None


def repair(given: Calls) -> Calls:
    """Replaces each absent target with a value of nums, and keeps fewer of the picks from a long array."""
    names, ([nums], *picks) = given
    nums = nums or [0]
    present = set(nums)
    picks = [[target if target in present else nums[target % len(nums)]] for [target] in picks]
    end = 1 + MOST_STEPS // len(nums)
    return names[:end], [[nums], *picks][:end]


def shape_many_picks(rng: Random, size: int) -> Calls:
    """Enough picks of two repeated values to show a bias."""
    first, second, other = rng.sample(range(-9, 10), 3)
    nums = [first] * 4 + [second] * 3 + [other]
    rng.shuffle(nums)
    picks: list[list[Any]] = [[rng.choice([first, second])] for _ in range(min(size + 1, 10_000))]
    return ["Solution"] + ["pick"] * len(picks), [[nums], *picks]
