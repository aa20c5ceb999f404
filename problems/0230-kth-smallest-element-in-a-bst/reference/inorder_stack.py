"""An inorder traversal that stops early. O(h + k)."""

from __future__ import annotations


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        stack: list[TreeNode] = []
        node = root
        while True:
            while node:
                stack.append(node)
                node = node.left
            node = stack.pop()  # The smallest that has not been counted.
            k -= 1
            if k == 0:
                return node.val
            node = node.right
