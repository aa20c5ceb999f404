# verdict: wrong_answer
# hint: the child that is pushed last is visited first

from __future__ import annotations


class Solution:
    def preorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        stack = [root] if root else []
        while stack:
            node = stack.pop()
            values.append(node.val)
            for child in (node.left, node.right):
                if child:
                    stack.append(child)
        return values
