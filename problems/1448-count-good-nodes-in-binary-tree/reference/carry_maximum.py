"""Pass down the largest value so far. O(n)."""

from __future__ import annotations


class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        def count(node: TreeNode | None, highest: int) -> int:
            if node is None:
                return 0
            good = 1 if node.val >= highest else 0
            highest = max(highest, node.val)  # A parameter, so other branches do not see it.
            return good + count(node.left, highest) + count(node.right, highest)

        return count(root, root.val)
