"""Takes one level at a time off a queue. O(n)."""

from __future__ import annotations

from collections import deque


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        levels = []
        queue = deque([root] if root else [])
        while queue:
            values = []
            for _ in range(len(queue)):
                node = queue.popleft()
                values.append(node.val)
                queue.extend(child for child in (node.left, node.right) if child)
            levels.append(values)
        return levels
