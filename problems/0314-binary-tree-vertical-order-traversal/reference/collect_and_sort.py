"""Record each node's place, and sort. O(n log n)."""

from __future__ import annotations

from itertools import groupby


class Solution:
    def verticalOrder(self, root: TreeNode | None) -> list[list[int]]:
        places = []

        def visit(node: TreeNode | None, col: int, row: int) -> None:
            if node:
                places.append((col, row, node.val))
                visit(node.left, col - 1, row + 1)
                visit(node.right, col + 1, row + 1)

        visit(root, 0, 0)
        places.sort(key=lambda place: place[:2])
        return [[value for _, _, value in column] for _, column in groupby(places, key=lambda place: place[0])]
