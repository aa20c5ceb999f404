# verdict: wrong_answer
# hint: multiplying a list of lists repeats one row

from __future__ import annotations


class Solution:
    def transpose(self, matrix: list[list[int]]) -> list[list[int]]:
        rows, cols = len(matrix), len(matrix[0])
        result = [[0] * rows] * cols
        for row in range(rows):
            for col in range(cols):
                result[col][row] = matrix[row][col]
        return result
