"""Pass down the bounds that the ancestors set. O(n)."""

from __future__ import annotations

from math import inf


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        def within(node: TreeNode | None, low: float, high: float) -> bool:
            if node is None:
                return True
            if not low < node.val < high:
                return False
            # This value bounds everything below it, not only its children.
            return within(node.left, low, node.val) and within(node.right, node.val, high)

        return within(root, -inf, inf)
