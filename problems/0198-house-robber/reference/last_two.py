"""Keeps the best hauls of the last two prefixes. O(n)."""

from __future__ import annotations


class Solution:
    def rob(self, nums: list[int]) -> int:
        # best may use the previous house, while earlier stops one house short of it.
        earlier, best = 0, 0
        for cash in nums:
            earlier, best = best, max(best, earlier + cash)
        return best
