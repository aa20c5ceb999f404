"""Carries the sum of every path that ends at each node. O(n²)."""

from __future__ import annotations


class Solution:
    def pathSum(self, root: TreeNode | None, targetSum: int) -> int:
        def paths(node: TreeNode | None, sums: list[int]) -> int:
            if node is None:
                return 0
            sums = [total + node.val for total in [0, *sums]]
            return sums.count(targetSum) + paths(node.left, sums) + paths(node.right, sums)

        return paths(root, [])
