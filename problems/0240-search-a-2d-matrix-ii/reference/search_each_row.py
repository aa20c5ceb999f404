from __future__ import annotations

from bisect import bisect_left, bisect_right


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        return any(bisect_left(row, target) < bisect_right(row, target) for row in matrix)
