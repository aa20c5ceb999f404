"""Grow a rectangle upwards from each corner. O(m²·n)."""

from __future__ import annotations

from itertools import product


class Solution:
    def maximalRectangle(self, matrix: list[list[str]]) -> int:
        runs = [[0] * len(row) for row in matrix]
        largest = 0
        for row, col in product(range(len(matrix)), range(len(matrix[0]))):
            if matrix[row][col] == "1":
                width = runs[row][col] = 1 + (runs[row][col - 1] if col > 0 else 0)
                for top in range(row, -1, -1):
                    width = min(width, runs[top][col])
                    largest = max(largest, width * (row - top + 1))
        return largest
