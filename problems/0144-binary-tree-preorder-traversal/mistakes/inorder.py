# verdict: wrong_answer
# hint: the node comes before both of its subtrees

from __future__ import annotations


class Solution:
    def preorderTraversal(self, root: TreeNode | None) -> list[int]:
        if root is None:
            return []
        left = self.preorderTraversal(root.left)
        right = self.preorderTraversal(root.right)
        return [*left, root.val, *right]
