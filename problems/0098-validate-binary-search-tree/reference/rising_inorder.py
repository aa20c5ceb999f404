"""Checks that an inorder walk strictly rises. O(n)."""

from __future__ import annotations


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        stack: list[TreeNode] = []
        previous: int | None = None
        node = root
        while node or stack:
            while node:
                stack.append(node)
                node = node.left
            node = stack.pop()
            if previous is not None and node.val <= previous:
                return False
            previous = node.val
            node = node.right
        return True
