"""Return one branch, and record both. O(n)."""

from __future__ import annotations

from math import inf


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        best = -inf

        def branch(node: TreeNode | None) -> int:
            nonlocal best
            if node is None:
                return 0
            left = max(branch(node.left), 0)  # A negative branch is left out.
            right = max(branch(node.right), 0)
            best = max(best, node.val + left + right)
            return node.val + max(left, right)  # The parent can extend only one side.

        branch(root)
        return int(best)
