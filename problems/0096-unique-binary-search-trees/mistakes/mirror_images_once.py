# verdict: wrong_answer
# hint: a tree and its mirror image are different

from __future__ import annotations


class Solution:
    def numTrees(self, n: int) -> int:
        trees = [1] + [0] * n
        for size in range(1, n + 1):
            for left in range((size + 1) // 2):
                trees[size] += trees[left] * trees[size - 1 - left]
        return trees[n]
