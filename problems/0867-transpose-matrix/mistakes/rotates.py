# verdict: wrong_answer
# hint: a transpose mirrors the matrix, and does not turn it

from __future__ import annotations


class Solution:
    def transpose(self, matrix: list[list[int]]) -> list[list[int]]:
        rows, cols = len(matrix), len(matrix[0])
        result = [[0] * rows for _ in range(cols)]
        for row in range(rows):
            for col in range(cols):
                result[col][rows - 1 - row] = matrix[row][col]
        return result
