# verdict: wrong_answer
# hint: the path is changed later, so record a copy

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
                found.append(path)
            visit(node.left, needed)
            visit(node.right, needed)
            path.pop()

        visit(root, targetSum)
        return found
