# verdict: wrong_answer
# hint: an empty tree has no levels

from __future__ import annotations


class Solution:
    def zigzagLevelOrder(self, root: TreeNode | None) -> list[list[int]]:
        rows: list[list[int]] = []
        stack = [root] if root else []
        while stack:
            values, below = [], []
            for node in reversed(stack):
                values.append(node.val)
                children = (node.right, node.left) if len(rows) % 2 else (node.left, node.right)
                below += [child for child in children if child]
            rows.append(values)
            stack = below
        return rows or [[]]
