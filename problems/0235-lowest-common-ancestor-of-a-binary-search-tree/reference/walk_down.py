"""Goes down to the first value that lies between the two. O(h)."""

from __future__ import annotations


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode | None:
        low, high = sorted((p.val, q.val))
        node: TreeNode | None = root
        while node and not low <= node.val <= high:
            node = node.left if high < node.val else node.right
        return node
