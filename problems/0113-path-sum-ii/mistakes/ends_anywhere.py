# verdict: wrong_answer
# hint: a path must end at a leaf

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
            if needed == 0:
                found.append(path.copy())
            visit(node.left, needed)
            visit(node.right, needed)
            path.pop()

        visit(root, targetSum)
        return found
