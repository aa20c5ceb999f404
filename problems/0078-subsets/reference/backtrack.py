"""Adds each later number in turn, and undoes it. O(n 2ⁿ)."""

from __future__ import annotations


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int) -> None:
            # Every state of the search is a subset. Copy it, since the list goes on changing.
            found.append(chosen.copy())
            for index in range(start, len(nums)):
                chosen.append(nums[index])
                extend(index + 1)
                chosen.pop()

        extend(0)
        return found
