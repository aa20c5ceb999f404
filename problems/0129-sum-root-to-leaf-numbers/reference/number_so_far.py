"""Pass down the number so far. O(n)."""

from __future__ import annotations


class Solution:
    def sumNumbers(self, root: TreeNode | None) -> int:
        def total(node: TreeNode | None, above: int) -> int:
            if node is None:
                return 0
            number = above * 10 + node.val
            if node.left is None and node.right is None:  # Only a leaf finishes a number.
                return number
            return total(node.left, number) + total(node.right, number)

        return total(root, 0)
