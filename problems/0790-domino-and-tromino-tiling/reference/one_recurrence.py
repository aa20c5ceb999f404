"""Doubles the last count, and adds the one three back. O(n)."""

from __future__ import annotations


class Solution:
    def numTilings(self, n: int) -> int:
        ways = [1, 1, 2]
        while len(ways) <= n:
            ways.append((2 * ways[-1] + ways[-3]) % 1_000_000_007)
        return ways[n]
