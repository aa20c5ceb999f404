"""Builds the quarters, and merges four equal leaves. O(n²)."""

from __future__ import annotations


class Solution:
    def construct(self, grid: list[list[int]]) -> Node:
        def build(top: int, left: int, size: int) -> Node:
            if size == 1:
                return Node(grid[top][left] == 1, True)
            half = size // 2
            parts = [build(row, column, half) for row in (top, top + half) for column in (left, left + half)]
            if all(part.isLeaf and part.val == parts[0].val for part in parts):
                return parts[0]
            return Node(True, False, *parts)

        return build(0, 0, len(grid))
