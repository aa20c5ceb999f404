"""Compare outer with outer, and inner with inner. O(n)."""

from __future__ import annotations


class Solution:
    def isSymmetric(self, root: TreeNode | None) -> bool:
        def mirrored(a: TreeNode | None, b: TreeNode | None) -> bool:
            if a is None or b is None:
                return a is b
            # The outer children pair up, and so do the inner ones.
            return a.val == b.val and mirrored(a.left, b.right) and mirrored(a.right, b.left)

        return root is None or mirrored(root.left, root.right)
