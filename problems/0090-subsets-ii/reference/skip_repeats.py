"""Tries each distinct value once at each step. O(n 2ⁿ)."""

from __future__ import annotations


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int) -> None:
            found.append(chosen.copy())
            for index in range(start, len(nums)):
                # A later copy of a value would only repeat the first copy's branch.
                if index == start or nums[index] != nums[index - 1]:
                    chosen.append(nums[index])
                    extend(index + 1)
                    chosen.pop()

        extend(0)
        return found
