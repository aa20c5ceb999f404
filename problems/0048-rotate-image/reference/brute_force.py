"""Write into a copy. O(n²)."""

from __future__ import annotations


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        n = len(matrix)
        old = [row[:] for row in matrix]
        for r in range(n):
            for c in range(n):
                matrix[c][n - 1 - r] = old[r][c]
