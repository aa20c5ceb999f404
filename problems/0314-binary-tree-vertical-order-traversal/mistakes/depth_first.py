# verdict: wrong_answer
# hint: a depth-first walk may reach a low node of a column before a high one

from __future__ import annotations

from collections import defaultdict, deque


class Solution:
    def verticalOrder(self, root: TreeNode | None) -> list[list[int]]:
        if root is None:
            return []
        columns = defaultdict(list)
        queue = deque([(root, 0)])
        while queue:
            node, col = queue.pop()
            columns[col].append(node.val)
            if node.left:
                queue.append((node.left, col - 1))
            if node.right:
                queue.append((node.right, col + 1))
        return [columns[col] for col in range(min(columns), max(columns) + 1)]
