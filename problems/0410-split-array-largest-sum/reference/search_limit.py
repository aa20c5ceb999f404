"""Binary search on the largest sum. O(n log sum)."""

from __future__ import annotations


class Solution:
    def splitArray(self, nums: list[int], k: int) -> int:
        def pieces(limit: int) -> int:
            count, total = 1, 0
            for value in nums:
                if total + value > limit:  # Cut only when you must.
                    count, total = count + 1, 0
                total += value
            return count

        low, high = max(nums), sum(nums)
        while low < high:
            middle = (low + high) // 2
            if pieces(middle) <= k:
                high = middle
            else:
                low = middle + 1
        return low
