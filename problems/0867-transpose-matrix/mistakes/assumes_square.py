# verdict: runtime_error
# hint: the answer has a row for each column

from __future__ import annotations


class Solution:
    def transpose(self, matrix: list[list[int]]) -> list[list[int]]:
        rows, cols = len(matrix), len(matrix[0])
        result = [[0] * cols for _ in range(rows)]
        for row in range(rows):
            for col in range(cols):
                result[col][row] = matrix[row][col]
        return result
