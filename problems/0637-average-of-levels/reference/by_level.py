"""Average one level at a time. O(n)."""

from __future__ import annotations

from collections import deque


class Solution:
    def averageOfLevels(self, root: TreeNode | None) -> list[float]:
        means = []
        queue = deque([root] if root else [])
        while queue:
            width = len(queue)  # The queue holds exactly one level now.
            total = 0
            for _ in range(width):
                node = queue.popleft()
                total += node.val
                if node.left:
                    queue.append(node.left)
                if node.right:
                    queue.append(node.right)
            means.append(total / width)
        return means
