"""List the levels, and reverse every second one. O(n)."""

from __future__ import annotations

from collections import deque


class Solution:
    def zigzagLevelOrder(self, root: TreeNode | None) -> list[list[int]]:
        rows: list[list[int]] = []
        queue = deque([root] if root else [])
        while queue:
            values = []
            for _ in range(len(queue)):
                node = queue.popleft()
                values.append(node.val)
                if node.left:
                    queue.append(node.left)
                if node.right:
                    queue.append(node.right)
            if len(rows) % 2 == 1:
                values.reverse()  # Only the values turn round. The queue stays in order.
            rows.append(values)
        return rows
