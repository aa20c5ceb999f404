# verdict: wrong_answer
# hint: the reverse of the usual preorder has the right subtree first

from __future__ import annotations


class Solution:
    def postorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        stack = [root] if root else []
        while stack:
            node = stack.pop()
            values.append(node.val)
            for child in (node.right, node.left):
                if child:
                    stack.append(child)
        values.reverse()
        return values
