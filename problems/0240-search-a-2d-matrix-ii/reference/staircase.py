"""Walk from the top right corner. O(m + n)."""

from __future__ import annotations


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        row, col = 0, len(matrix[0]) - 1
        while row < len(matrix) and col >= 0:
            if matrix[row][col] == target:
                return True
            if matrix[row][col] > target:
                col -= 1  # The rest of this column is larger still.
            else:
                row += 1  # The rest of this row is smaller still.
        return False
