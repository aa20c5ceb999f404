from __future__ import annotations


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = [[]]
        for number in nums:
            found = [[*p[:at], number, *p[at:]] for p in found for at in range([*p, number].index(number) + 1)]
        return found
