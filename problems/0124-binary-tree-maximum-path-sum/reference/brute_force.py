"""Searches both subtrees afresh from every node. O(n²)."""

from __future__ import annotations


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        def downward(node: TreeNode | None) -> int:
            return max(0, node.val + max(downward(node.left), downward(node.right))) if node else 0

        nodes = [root] if root else []
        for node in nodes:
            nodes.extend(child for child in (node.left, node.right) if child)
        return max(node.val + downward(node.left) + downward(node.right) for node in nodes)
