# verdict: wrong_answer
# hint: one row can hold several zeros, and each clears its column

from __future__ import annotations


class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        rows = {r for r, row in enumerate(matrix) if 0 in row}
        columns = {matrix[r].index(0) for r in rows}
        for r, row in enumerate(matrix):
            for c in range(len(row)):
                if r in rows or c in columns:
                    row[c] = 0
