# verdict: wrong_answer
# hint: the next choice comes after the position just chosen

from __future__ import annotations


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int) -> None:
            found.append(chosen.copy())
            if len(found) > 2 ** len(nums):
                return
            for index in range(start, len(nums)):
                chosen.append(nums[index])
                extend(start + 1)
                chosen.pop()

        extend(0)
        return found
