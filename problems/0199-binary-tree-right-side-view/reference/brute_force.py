"""Lays the right subtree's view over the left's. O(nh)."""

from __future__ import annotations


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        if root is None:
            return []
        left, right = self.rightSideView(root.left), self.rightSideView(root.right)
        return [root.val, *right, *left[len(right) :]]
