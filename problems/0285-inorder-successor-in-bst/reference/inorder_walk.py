from __future__ import annotations


class Solution:
    def inorderSuccessor(self, root: TreeNode, p: TreeNode) -> TreeNode | None:
        stack: list[TreeNode] = []
        node: TreeNode | None = root
        previous = None
        while node or stack:
            while node:
                stack.append(node)
                node = node.left
            if previous is p:
                return stack[-1]
            previous = stack.pop()
            node = previous.right
        return None
