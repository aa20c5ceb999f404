"""Count the full side by formula. O(log² n)."""

from __future__ import annotations


class Solution:
    def countNodes(self, root: TreeNode | None) -> int:
        def height(node: TreeNode | None) -> int:
            levels = 0
            while node:  # No path of a complete tree is longer than the leftmost.
                levels += 1
                node = node.left
            return levels

        if root is None:
            return 0
        left, right = height(root.left), height(root.right)
        if left == right:  # The left subtree is perfect.
            return (1 << left) + self.countNodes(root.right)
        return (1 << right) + self.countNodes(root.left)
