from __future__ import annotations

from itertools import accumulate


class NumMatrix:
    def __init__(self, matrix: list[list[int]]) -> None:
        self.columns = list(zip(*([0, *accumulate(row)] for row in matrix)))

    def sumRegion(self, row1: int, col1: int, row2: int, col2: int) -> int:
        rows = slice(row1, row2 + 1)
        return int(sum(self.columns[col2 + 1][rows]) - sum(self.columns[col1][rows]))
