# verdict: wrong_answer
# hint: a subset may hold several copies of a value

from __future__ import annotations


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        found = []

        def extend(start: int, chosen: list[int]) -> None:
            found.append(chosen)
            for index in range(start, len(nums)):
                if index == 0 or nums[index] != nums[index - 1]:
                    extend(index + 1, [*chosen, nums[index]])

        extend(0, [])
        return found
