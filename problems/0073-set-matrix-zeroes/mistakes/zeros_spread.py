# verdict: wrong_answer
# hint: zeros that you have written must not clear further rows and columns

from __future__ import annotations


class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        for r, row in enumerate(matrix):
            if 0 in row:
                matrix[r] = [0] * len(row)
        for c, column in enumerate(list(zip(*matrix))):
            if 0 in column:
                for row in matrix:
                    row[c] = 0
