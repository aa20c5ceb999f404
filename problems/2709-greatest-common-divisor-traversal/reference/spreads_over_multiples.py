from __future__ import annotations

from math import isqrt


class Solution:
    def canTraverseAllPairs(self, nums: list[int]) -> bool:
        if len(nums) == 1 or 1 in nums:
            return len(nums) == 1
        unreached, top = set(nums) - {nums[0]}, max(nums)
        queue, used = [nums[0]], {1}
        for value in queue:
            small = [d for d in range(1, isqrt(value) + 1) if value % d == 0]
            for divisor in {*small, *(value // d for d in small)} - used:
                used.add(divisor)
                found = unreached.intersection(range(divisor, top + 1, divisor))
                unreached -= found
                queue += found
        return not unreached
