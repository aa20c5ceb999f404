"""Take one level at a time off a queue. O(n)."""

from __future__ import annotations

from collections import deque


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        levels = []
        queue = deque([root] if root else [])
        while queue:
            values = []
            for _ in range(len(queue)):  # The queue holds exactly one level now.
                node = queue.popleft()
                values.append(node.val)
                if node.left:
                    queue.append(node.left)
                if node.right:
                    queue.append(node.right)
            levels.append(values)
        return levels
