"""Walk down, remembering the last left turn. O(h)."""

from __future__ import annotations


class Solution:
    def inorderSuccessor(self, root: TreeNode | None, p: TreeNode) -> TreeNode | None:
        successor = None
        node = root
        while node:
            if node.val > p.val:
                successor = node  # A better one can only be to the left.
                node = node.left
            else:
                node = node.right
        return successor
