"""Build the quarters, and merge four equal leaves. O(n²)."""

from __future__ import annotations


class Solution:
    def construct(self, grid: list[list[int]]) -> Node:
        def build(top: int, left: int, size: int) -> Node:
            if size == 1:
                return Node(grid[top][left] == 1, True)
            half = size // 2
            parts = [
                build(top, left, half),
                build(top, left + half, half),
                build(top + half, left, half),
                build(top + half, left + half, half),
            ]
            if all(part.isLeaf and part.val == parts[0].val for part in parts):
                return parts[0]  # One leaf stands for the whole square.
            return Node(True, False, *parts)

        return build(0, 0, len(grid))
