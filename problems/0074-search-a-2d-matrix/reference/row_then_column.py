"""Finds the first row that ends at or above the target, then searches it. O(log m + log n)."""

from __future__ import annotations

from bisect import bisect_left


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        low, high = 0, len(matrix) - 1
        while low < high:
            middle = (low + high) // 2
            if matrix[middle][-1] < target:
                low = middle + 1
            else:
                high = middle
        row = matrix[low]
        column = bisect_left(row, target)
        return column < len(row) and row[column] == target
