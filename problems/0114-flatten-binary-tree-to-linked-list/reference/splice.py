"""Splice each left subtree in before the right one. O(n)."""

from __future__ import annotations


class Solution:
    def flatten(self, root: TreeNode | None) -> None:
        node = root
        while node:
            if node.left:
                last = node.left
                while last.right:
                    last = last.right
                last.right = node.right  # The right subtree follows the whole of the left one.
                node.right = node.left
                node.left = None
            node = node.right
