# verdict: wrong_answer
# hint: the richest house can block two that are worth more together

from __future__ import annotations


class Solution:
    def rob(self, nums: list[int]) -> int:
        taken: set[int] = set()
        for house in sorted(range(len(nums)), key=lambda house: -nums[house]):
            if house - 1 not in taken and house + 1 not in taken:
                taken.add(house)
        return sum(nums[house] for house in taken)
