"""Visit node, right, left, and reverse the result. O(n)."""

from __future__ import annotations


class Solution:
    def postorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        stack = [root] if root else []
        while stack:
            node = stack.pop()
            values.append(node.val)
            for child in (node.left, node.right):  # The right is popped first.
                if child:
                    stack.append(child)
        values.reverse()
        return values
