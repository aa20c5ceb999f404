"""Splices each left subtree in before the right one. O(n)."""

from __future__ import annotations


class Solution:
    def flatten(self, root: TreeNode | None) -> None:
        while root:
            if root.left:
                last = root.left
                while last.right:
                    last = last.right
                last.right = root.right
                root.right, root.left = root.left, None
            root = root.right
