# verdict: wrong_answer
# hint: the top left cell cannot record both the first row and the first column

from __future__ import annotations


class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        rows = {r for r, row in enumerate(matrix) if 0 in row}
        columns = {c for c, column in enumerate(zip(*matrix)) if 0 in column}
        if 0 in rows or 0 in columns:
            rows.add(0)
            columns.add(0)
        for r, row in enumerate(matrix):
            for c in range(len(row)):
                if r in rows or c in columns:
                    row[c] = 0
