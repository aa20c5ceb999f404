"""One more than the deeper subtree. O(n)."""

from __future__ import annotations


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        if root is None:
            return 0
        left = self.maxDepth(root.left)
        right = self.maxDepth(root.right)
        return 1 + max(left, right)  # The 1 is this node.
