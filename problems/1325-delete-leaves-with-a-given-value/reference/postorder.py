"""Prune the children, and then look at the node. O(n)."""

from __future__ import annotations


class Solution:
    def removeLeafNodes(self, root: TreeNode | None, target: int) -> TreeNode | None:
        if root is None:
            return None
        root.left = self.removeLeafNodes(root.left, target)
        root.right = self.removeLeafNodes(root.right, target)
        # Only now is it known whether this is a leaf.
        if root.left is None and root.right is None and root.val == target:
            return None
        return root
