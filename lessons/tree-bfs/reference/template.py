from __future__ import annotations

from collections import deque


class Solution:
    def levelSums(self, root: TreeNode | None) -> list[int]:
        sums = []
        queue = deque([root] if root else [])
        while queue:
            total = 0
            for _ in range(len(queue)):  # The queue holds exactly one level now.
                node = queue.popleft()
                total += node.val
                queue.extend(child for child in (node.left, node.right) if child)
            sums.append(total)
        return sums
