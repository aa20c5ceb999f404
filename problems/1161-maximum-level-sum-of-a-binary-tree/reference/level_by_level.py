"""Add up one level at a time. O(n)."""

from __future__ import annotations

from collections import deque
from math import inf


class Solution:
    def maxLevelSum(self, root: TreeNode | None) -> int:
        best_sum, best_level = -inf, 0  # Every sum may be negative.
        level = 0
        queue = deque([root] if root else [])
        while queue:
            level += 1
            total = 0
            for _ in range(len(queue)):
                node = queue.popleft()
                total += node.val
                if node.left:
                    queue.append(node.left)
                if node.right:
                    queue.append(node.right)
            if total > best_sum:  # A tie keeps the earlier level.
                best_sum, best_level = total, level
        return best_level
