"""Look at every node. O(n)."""

from __future__ import annotations


class Solution:
    def rangeSumBST(self, root: TreeNode | None, low: int, high: int) -> int:
        if root is None:
            return 0
        own = root.val if low <= root.val <= high else 0
        return own + self.rangeSumBST(root.left, low, high) + self.rangeSumBST(root.right, low, high)
