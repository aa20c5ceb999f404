"""Adds each node to its depth's total. O(n)."""

from __future__ import annotations

from collections import defaultdict


class Solution:
    def maxLevelSum(self, root: TreeNode | None) -> int:
        totals: dict[int, int] = defaultdict(int)
        waiting = [(root, 1)]
        while waiting:
            node, depth = waiting.pop()
            if node:
                totals[depth] += node.val
                waiting += [(node.left, depth + 1), (node.right, depth + 1)]
        return min(totals, key=lambda depth: (-totals[depth], depth))
