# for: sortArrayByParityII(nums: Vec<i32>) -> Vec<i32>
# keeps: Half of the integers

from __future__ import annotations

from collections import Counter


def check(nums: list[int], expected: list[int], actual: list[int]) -> str | None:
    found, wanted = Counter(actual), Counter(nums)
    for value in found + wanted:
        if found[value] != wanted[value]:
            return f"the count of {value} is {found[value]} in the answer, and {wanted[value]} in nums"
    for at, value in enumerate(actual):
        if value % 2 != at % 2:
            return f"position {at} holds {value}, and needs an {'odd' if at % 2 else 'even'} integer"
    return None


def validate(nums: list[int]) -> str | None:
    odd = sum(value % 2 for value in nums)
    return None if 2 * odd == len(nums) else f"{odd} of the {len(nums)} integers are odd, and half must be"


def repair(nums: list[int]) -> list[int]:
    """Once one parity has its half, the later values of that parity move by one."""
    half = len(nums) // 2
    room = [half, half]
    repaired = []
    for value in nums[: 2 * half]:
        if room[value % 2] == 0:
            value = abs(value - 1)
        room[value % 2] -= 1
        repaired.append(value)
    return repaired
