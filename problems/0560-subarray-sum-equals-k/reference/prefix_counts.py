"""Count each prefix sum in a hash map. O(n)."""

from __future__ import annotations


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        seen = {0: 1}  # How often each prefix sum has occurred. The empty prefix has the sum 0.
        total = count = 0
        for value in nums:
            total += value
            count += seen.get(total - k, 0)
            seen[total] = seen.get(total, 0) + 1
        return count
