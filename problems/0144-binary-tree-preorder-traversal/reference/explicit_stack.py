"""A stack of the subtrees still to visit. O(n)."""

from __future__ import annotations


class Solution:
    def preorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        stack = [root] if root else []
        while stack:
            node = stack.pop()
            values.append(node.val)
            for child in (node.right, node.left):  # The left is pushed last, so it is popped first.
                if child:
                    stack.append(child)
        return values
