"""Clears the row and column of each original zero. O(mn(m + n))."""

from __future__ import annotations


class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        zeros = [(r, c) for r, row in enumerate(matrix) for c, value in enumerate(row) if value == 0]
        for r, c in zeros:
            matrix[r] = [0] * len(matrix[r])
            for row in matrix:
                row[c] = 0
