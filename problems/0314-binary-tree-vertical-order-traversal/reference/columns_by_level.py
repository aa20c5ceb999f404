"""Go level by level, adding each node to its column. O(n)."""

from __future__ import annotations

from collections import defaultdict, deque


class Solution:
    def verticalOrder(self, root: TreeNode | None) -> list[list[int]]:
        if root is None:
            return []
        columns = defaultdict(list)
        queue = deque([(root, 0)])
        while queue:  # Top down and left to right, as each column wants.
            node, col = queue.popleft()
            columns[col].append(node.val)
            if node.left:
                queue.append((node.left, col - 1))
            if node.right:
                queue.append((node.right, col + 1))
        return [columns[col] for col in range(min(columns), max(columns) + 1)]
