"""Look at every cell. O(m·n)."""

from __future__ import annotations


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        return any(value == target for row in matrix for value in row)
