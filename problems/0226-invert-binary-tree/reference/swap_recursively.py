"""Mirror both subtrees, and exchange them. O(n)."""

from __future__ import annotations


class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        if root is None:
            return None
        left = self.invertTree(root.left)  # Finish both before either link is overwritten.
        right = self.invertTree(root.right)
        root.left, root.right = right, left
        return root
