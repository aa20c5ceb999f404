"""Return the height, and record the path. O(n)."""

from __future__ import annotations


class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        best = 0

        def height(node: TreeNode | None) -> int:
            nonlocal best
            if node is None:
                return 0
            left = height(node.left)
            right = height(node.right)
            best = max(best, left + right)  # The longest path that bends here.
            return 1 + max(left, right)

        height(root)
        return best
