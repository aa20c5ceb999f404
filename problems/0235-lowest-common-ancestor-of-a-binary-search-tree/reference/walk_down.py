"""Walk down until the two values part. O(h)."""

from __future__ import annotations


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode | None:
        low, high = min(p.val, q.val), max(p.val, q.val)
        node: TreeNode | None = root
        while node:
            if high < node.val:
                node = node.left
            elif low > node.val:
                node = node.right
            else:
                break  # The paths part here, or one of them ends.
        return node
