# verdict: wrong_answer
# hint: the search finds a place even when the target is absent

from __future__ import annotations


class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        def first_at_least(value: int) -> int:
            low, high = 0, len(nums)
            while low < high:
                middle = (low + high) // 2
                if nums[middle] < value:
                    low = middle + 1
                else:
                    high = middle
            return low

        first, last = first_at_least(target), first_at_least(target + 1) - 1
        return [first, last] if first < len(nums) else [-1, -1]
