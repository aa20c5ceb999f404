"""List each tree's leaves. O(n)."""

from __future__ import annotations


class Solution:
    def leafSimilar(self, root1: TreeNode | None, root2: TreeNode | None) -> bool:
        def collect(node: TreeNode | None, leaves: list[int]) -> None:
            if node is None:
                return
            if node.left is None and node.right is None:
                leaves.append(node.val)
            collect(node.left, leaves)  # Left first keeps the leaves in order.
            collect(node.right, leaves)

        first: list[int] = []
        second: list[int] = []
        collect(root1, first)
        collect(root2, second)
        return first == second
