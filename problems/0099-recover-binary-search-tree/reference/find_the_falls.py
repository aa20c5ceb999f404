"""Find where the inorder sequence falls. O(n)."""

from __future__ import annotations


class Solution:
    def recoverTree(self, root: TreeNode | None) -> None:
        previous: TreeNode | None = None
        first: TreeNode | None = None
        second: TreeNode | None = None
        stack: list[TreeNode] = []
        node = root
        while node or stack:
            while node:
                stack.append(node)
                node = node.left
            node = stack.pop()
            if previous and previous.val > node.val:  # There is one such fall, or two.
                first = first or previous
                second = node
            previous, node = node, node.right
        if first and second:
            first.val, second.val = second.val, first.val
