# verdict: wrong_answer
# hint: the columns go from left to right

from __future__ import annotations

from collections import defaultdict, deque


class Solution:
    def verticalOrder(self, root: TreeNode | None) -> list[list[int]]:
        if root is None:
            return []
        columns = defaultdict(list)
        queue = deque([(root, 0)])
        while queue:
            node, col = queue.popleft()
            columns[col].append(node.val)
            if node.left:
                queue.append((node.left, col - 1))
            if node.right:
                queue.append((node.right, col + 1))
        return [columns[col] for col in columns]
