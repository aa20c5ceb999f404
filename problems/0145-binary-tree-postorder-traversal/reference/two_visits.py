from __future__ import annotations


class Solution:
    def postorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        stack = [(root, False)]
        while stack:
            node, is_ready = stack.pop()
            if node and is_ready:
                values.append(node.val)
            elif node:
                stack += [(node, True), (node.right, False), (node.left, False)]
        return values
