from __future__ import annotations

from math import comb


class Solution:
    def generate(self, numRows: int) -> list[list[int]]:
        return [[comb(row, col) for col in range(row + 1)] for row in range(numRows)]
