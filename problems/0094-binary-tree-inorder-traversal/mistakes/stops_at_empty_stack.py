# verdict: wrong_answer
# hint: the stack is empty after the root is visited, but its right subtree is still to come

from __future__ import annotations


class Solution:
    def inorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        stack: list[TreeNode] = []
        node = root
        while node or stack:
            while node:
                stack.append(node)
                node = node.left
            node = stack.pop()
            values.append(node.val)
            node = node.right if stack else None
        return values
