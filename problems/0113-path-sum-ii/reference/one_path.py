"""Keep one path, and undo each step. O(n·h)."""

from __future__ import annotations


class Solution:
    def pathSum(self, root: TreeNode | None, targetSum: int) -> list[list[int]]:
        found = []
        path = []

        def visit(node: TreeNode | None, needed: int) -> None:
            if node is None:
                return
            path.append(node.val)
            needed -= node.val
            if needed == 0 and not node.left and not node.right:
                found.append(path.copy())
            visit(node.left, needed)
            visit(node.right, needed)
            path.pop()  # Leave the path as it was found.

        visit(root, targetSum)
        return found
