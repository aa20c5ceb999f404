"""Tries every path. O(2ⁿ)."""

from __future__ import annotations


class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        def down(row: int, at: int) -> int:
            return triangle[row][at] + min(down(row + 1, at), down(row + 1, at + 1)) if row < len(triangle) else 0

        return down(0, 0)
