# verdict: wrong_answer
# hint: a failure must be passed up before it is compared as a height

from __future__ import annotations


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        def height(node: TreeNode | None) -> int:
            if node is None:
                return 0
            left, right = height(node.left), height(node.right)
            if abs(left - right) > 1:
                return -1
            return 1 + max(left, right)

        return height(root) >= 0
