# verdict: wrong_answer
# hint: record a copy: the working list goes on changing

from __future__ import annotations


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int) -> None:
            found.append(chosen)
            for index in range(start, len(nums)):
                chosen.append(nums[index])
                extend(index + 1)
                chosen.pop()

        extend(0)
        return found
