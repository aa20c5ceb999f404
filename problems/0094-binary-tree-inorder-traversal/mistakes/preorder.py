# verdict: wrong_answer
# hint: the node comes between its subtrees, not before them

from __future__ import annotations


class Solution:
    def inorderTraversal(self, root: TreeNode | None) -> list[int]:
        if root is None:
            return []
        left = self.inorderTraversal(root.left)
        right = self.inorderTraversal(root.right)
        return [root.val, *left, *right]
