# verdict: wrong_answer
# hint: a leaf has no children at all

from __future__ import annotations


class Solution:
    def removeLeafNodes(self, root: TreeNode | None, target: int) -> TreeNode | None:
        if root is None:
            return None
        root.left = self.removeLeafNodes(root.left, target)
        root.right = self.removeLeafNodes(root.right, target)
        if (root.left is None or root.right is None) and root.val == target:
            return None
        return root
