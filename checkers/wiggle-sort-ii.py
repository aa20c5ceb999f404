# for: wiggleSort(nums: Vec<i32>)
# keeps: there will be an answer
# keeps: has a valid answer

from __future__ import annotations

from collections import Counter

LARGEST = 5000


def check(nums: list[int], expected: list[int], actual: list[int]) -> str | None:
    found, wanted = Counter(actual), Counter(nums)
    for value in found + wanted:
        if found[value] != wanted[value]:
            return f"the count of {value} is {found[value]}, and was {wanted[value]} at the start"
    for at, (value, following) in enumerate(zip(actual, actual[1:])):
        if at % 2 == 0 and value >= following:
            return f"nums[{at}] = {value} must be less than nums[{at + 1}] = {following}"
        if at % 2 == 1 and value <= following:
            return f"nums[{at}] = {value} must be greater than nums[{at + 1}] = {following}"
    return None


def repair(nums: list[int]) -> list[int]:
    """Pairs the smaller half with the larger in the way that works if any does, and parts equal neighbours."""
    nums = list(nums)
    falling = sorted(range(len(nums)), key=nums.__getitem__, reverse=True)
    peaks, valleys = falling[: len(nums) // 2], falling[len(nums) // 2 :]
    for at, peak in enumerate(peaks):
        for valley in valleys[at : at + 2]:
            if nums[peak] != nums[valley]:
                continue
            if nums[peak] < LARGEST:
                nums[peak] += 1
            else:
                nums[valley] -= 1
    return nums


def validate(nums: list[int]) -> str | None:
    return None if repair(nums) == nums else "no order of these values wiggles"
