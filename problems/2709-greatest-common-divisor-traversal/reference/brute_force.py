"""Search, testing every pair for a common factor. O(n² log m)."""

from __future__ import annotations

from math import gcd


class Solution:
    def canTraverseAllPairs(self, nums: list[int]) -> bool:
        reached, rest = nums[:1], nums[1:]
        for value in reached:
            reached += [other for other in rest if gcd(value, other) > 1]
            rest = [other for other in rest if gcd(value, other) == 1]
        return not rest
