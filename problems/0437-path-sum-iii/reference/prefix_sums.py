"""Count the prefix sums on the current path. O(n)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def pathSum(self, root: TreeNode | None, targetSum: int) -> int:
        seen = Counter({0: 1})  # The prefix sums above the current node.

        def count(node: TreeNode | None, above: int) -> int:
            if node is None:
                return 0
            total = above + node.val
            paths = seen[total - targetSum]
            seen[total] += 1
            paths += count(node.left, total) + count(node.right, total)
            seen[total] -= 1  # Other branches must not see this node.
            return paths

        return count(root, 0)
