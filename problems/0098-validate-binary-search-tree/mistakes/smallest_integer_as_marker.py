# verdict: wrong_answer
# hint: the smallest 32-bit integer is a legal value

from __future__ import annotations


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        stack: list[TreeNode] = []
        previous = -(2**31)
        node = root
        while node or stack:
            while node:
                stack.append(node)
                node = node.left
            node = stack.pop()
            if node.val <= previous:
                return False
            previous = node.val
            node = node.right
        return True
