"""Compare each value with the one before it. O(n)."""

from __future__ import annotations

from math import inf


class Solution:
    def getMinimumDifference(self, root: TreeNode | None) -> int:
        previous = -inf  # The first value is infinitely far from this.
        least = inf

        def visit(node: TreeNode | None) -> None:
            nonlocal previous, least
            if node is None:
                return
            visit(node.left)
            least = min(least, node.val - previous)
            previous = node.val
            visit(node.right)

        visit(root)
        return int(least)
