"""Write each cell with its indices exchanged. O(m·n)."""

from __future__ import annotations


class Solution:
    def transpose(self, matrix: list[list[int]]) -> list[list[int]]:
        rows, cols = len(matrix), len(matrix[0])
        result = [[0] * rows for _ in range(cols)]  # The shape is turned too.
        for row in range(rows):
            for col in range(cols):
                result[col][row] = matrix[row][col]
        return result
