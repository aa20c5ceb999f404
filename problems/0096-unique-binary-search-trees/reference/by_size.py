"""Count the trees of each size. O(n²)."""

from __future__ import annotations


class Solution:
    def numTrees(self, n: int) -> int:
        trees = [1] + [0] * n  # There is one empty tree.
        for size in range(1, n + 1):
            for left in range(size):
                trees[size] += trees[left] * trees[size - 1 - left]
        return trees[n]
