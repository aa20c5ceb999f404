"""Try every root, recursively. O(3^n)."""

from __future__ import annotations


class Solution:
    def numTrees(self, n: int) -> int:
        if n == 0:
            return 1
        return sum(self.numTrees(left) * self.numTrees(n - 1 - left) for left in range(n))
