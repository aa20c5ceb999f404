"""Finds the largest square that ends at each cell. O(m·n)."""

from __future__ import annotations


class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        # Column c is stored at c + 1, so the first column has a 0 on its left.
        above = [0] * (len(matrix[0]) + 1)
        largest = 0
        for row in matrix:
            here = [0] * len(above)
            for c, cell in enumerate(row):
                if cell == "1":
                    here[c + 1] = 1 + min(here[c], above[c + 1], above[c])
                    largest = max(largest, here[c + 1])
            above = here
        return largest * largest
