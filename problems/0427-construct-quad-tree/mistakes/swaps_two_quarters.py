# verdict: wrong_answer
# hint: the top right quarter has the same rows as the top left

from __future__ import annotations


class Solution:
    def construct(self, grid: list[list[int]]) -> Node:
        def build(top: int, left: int, size: int) -> Node:
            if size == 1:
                return Node(grid[top][left] == 1, True)
            half = size // 2
            parts = [build(row, column, half) for column in (left, left + half) for row in (top, top + half)]
            if all(part.isLeaf and part.val == parts[0].val for part in parts):
                return parts[0]
            return Node(True, False, *parts)

        return build(0, 0, len(grid))
