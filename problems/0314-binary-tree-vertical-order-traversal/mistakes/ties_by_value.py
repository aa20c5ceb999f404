# verdict: wrong_answer
# hint: nodes in the same place keep their left-to-right order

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
        places.sort(key=lambda place: place)
        return [[value for _, _, value in column] for _, column in groupby(places, key=lambda place: place[0])]
