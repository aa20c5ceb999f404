# verdict: wrong_answer
# hint: a queue visits level by level, which mixes the subtrees

from __future__ import annotations


class Solution:
    def postorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        stack = [root] if root else []
        while stack:
            node = stack.pop(0)
            values.append(node.val)
            for child in (node.right, node.left):
                if child:
                    stack.append(child)
        values.reverse()
        return values
