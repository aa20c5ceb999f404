"""Records the best path that bends at each node. O(n)."""

from __future__ import annotations


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        best = root.val if root else 0

        def downward(node: TreeNode | None) -> int:
            nonlocal best
            if node is None:
                return 0
            left, right = max(downward(node.left), 0), max(downward(node.right), 0)
            best = max(best, node.val + left + right)
            return node.val + max(left, right)

        downward(root)
        return best
