"""Computes the heights afresh at every node. O(n²) at worst."""

from __future__ import annotations


def height(node: TreeNode | None) -> int:
    return 1 + max(height(node.left), height(node.right)) if node else 0


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        if root is None:
            return True
        close = abs(height(root.left) - height(root.right)) <= 1
        return close and self.isBalanced(root.left) and self.isBalanced(root.right)
