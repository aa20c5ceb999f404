# verdict: wrong_answer
# hint: only a search tree's inorder is sorted

from __future__ import annotations


class Solution:
    def inorderTraversal(self, root: TreeNode | None) -> list[int]:
        if root is None:
            return []
        left = self.inorderTraversal(root.left)
        right = self.inorderTraversal(root.right)
        return sorted([*left, root.val, *right])
