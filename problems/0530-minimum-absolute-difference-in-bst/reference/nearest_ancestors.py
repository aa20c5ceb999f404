"""Compares each node with the ancestors that bound it. O(n)."""

from __future__ import annotations

from math import inf


class Solution:
    def getMinimumDifference(self, root: TreeNode | None) -> int:
        least = inf
        waiting = [(root, -inf, inf)]
        while waiting:
            node, low, high = waiting.pop()
            if node:
                least = min(least, node.val - low, high - node.val)
                waiting += [(node.left, low, node.val), (node.right, node.val, high)]
        return int(least)
