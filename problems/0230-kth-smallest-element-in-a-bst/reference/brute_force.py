"""Sorts all the values. O(n log n)."""

from __future__ import annotations


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        nodes = [root] if root else []
        for node in nodes:
            nodes.extend(child for child in (node.left, node.right) if child)
        return sorted(node.val for node in nodes)[k - 1]
