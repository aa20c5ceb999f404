# verdict: wrong_answer
# hint: once a comparison has begun, it may not skip nodes

from __future__ import annotations


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        if root is None or subRoot is None:
            return root is subRoot
        if (
            root.val == subRoot.val
            and self.isSubtree(root.left, subRoot.left)
            and self.isSubtree(root.right, subRoot.right)
        ):
            return True
        return self.isSubtree(root.left, subRoot) or self.isSubtree(root.right, subRoot)
