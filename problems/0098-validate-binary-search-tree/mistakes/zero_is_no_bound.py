# verdict: wrong_answer
# hint: a previous value of 0 is still a bound

from __future__ import annotations


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        stack: list[TreeNode] = []
        previous: int | None = None
        node = root
        while node or stack:
            while node:
                stack.append(node)
                node = node.left
            node = stack.pop()
            if previous and node.val <= previous:
                return False
            previous = node.val
            node = node.right
        return True
