# verdict: wrong_answer
# hint: the list is built backwards, and must be reversed

from __future__ import annotations


class Solution:
    def postorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        stack = [root] if root else []
        while stack:
            node = stack.pop()
            values.append(node.val)
            for child in (node.left, node.right):
                if child:
                    stack.append(child)
        pass
        return values
