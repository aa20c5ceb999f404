"""A stack of the nodes that wait for their left side. O(n)."""

from __future__ import annotations


class Solution:
    def inorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        stack: list[TreeNode] = []
        node = root
        while node or stack:
            while node:
                stack.append(node)  # It waits until its left subtree is done.
                node = node.left
            node = stack.pop()
            values.append(node.val)
            node = node.right
        return values
