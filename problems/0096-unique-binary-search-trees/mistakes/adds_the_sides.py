# verdict: wrong_answer
# hint: any left subtree goes with any right one, so multiply

from __future__ import annotations


class Solution:
    def numTrees(self, n: int) -> int:
        trees = [1] + [0] * n
        for size in range(1, n + 1):
            for left in range(size):
                trees[size] += max(1, trees[left] + trees[size - 1 - left] - 1)
        return trees[n]
