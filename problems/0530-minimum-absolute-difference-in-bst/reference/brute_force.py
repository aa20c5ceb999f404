"""Compares every two nodes. O(n²)."""

from __future__ import annotations

from itertools import combinations


class Solution:
    def getMinimumDifference(self, root: TreeNode | None) -> int:
        nodes = [root] if root else []
        for node in nodes:
            nodes.extend(child for child in (node.left, node.right) if child)
        return min(abs(a.val - b.val) for a, b in combinations(nodes, 2))
