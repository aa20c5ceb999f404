# verdict: wrong_answer
# hint: the least value may be the root

from __future__ import annotations


class Solution:
    def numTrees(self, n: int) -> int:
        trees = [1] + [0] * n
        for size in range(1, n + 1):
            for left in range(min(1, size - 1), size):
                trees[size] += trees[left] * trees[size - 1 - left]
        return trees[n]
