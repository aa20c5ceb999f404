"""Follows both zigzags from every node. O(n²)."""

from __future__ import annotations


class Solution:
    def longestZigZag(self, root: TreeNode | None) -> int:
        nodes = [root] if root else []
        best = 0
        for start in nodes:
            nodes.extend(child for child in (start.left, start.right) if child)
            for go_left in (True, False):
                node, steps = start, 0
                while child := (node.left if go_left == (steps % 2 == 0) else node.right):
                    node, steps = child, steps + 1
                best = max(best, steps)
        return best
