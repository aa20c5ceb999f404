"""Each node announces the sum at which a path from it would end. O(n)."""

from __future__ import annotations

from collections import defaultdict


class Solution:
    def pathSum(self, root: TreeNode | None, targetSum: int) -> int:
        wanted: dict[int, int] = defaultdict(int)

        def paths(node: TreeNode | None, above: int) -> int:
            if node is None:
                return 0
            wanted[above + targetSum] += 1
            total = above + node.val
            found = wanted[total] + paths(node.left, total) + paths(node.right, total)
            wanted[above + targetSum] -= 1
            return found

        return paths(root, 0)
