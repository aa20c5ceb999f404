# verdict: wrong_answer
# hint: a node must be on the right side of every ancestor, not only of its parent

from __future__ import annotations


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        if root is None:
            return True
        if (root.left and root.left.val >= root.val) or (root.right and root.right.val <= root.val):
            return False
        return self.isValidBST(root.left) and self.isValidBST(root.right)
