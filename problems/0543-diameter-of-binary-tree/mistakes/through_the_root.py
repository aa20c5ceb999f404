# verdict: wrong_answer
# hint: the longest path need not visit the root

from __future__ import annotations


class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        best = 0

        def height(node: TreeNode | None) -> int:
            nonlocal best
            if node is None:
                return 0
            left, right = height(node.left), height(node.right)
            best = left + right
            return 1 + max(left, right)

        height(root)
        return best
