"""Exchange the links of every node, with a stack. O(n)."""

from __future__ import annotations


class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        stack = [root]
        while stack:
            node = stack.pop()
            if node:
                node.left, node.right = node.right, node.left
                stack += [node.left, node.right]
        return root
