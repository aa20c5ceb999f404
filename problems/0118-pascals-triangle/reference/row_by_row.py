"""Build each row from the one above. O(n²)."""

from __future__ import annotations


class Solution:
    def generate(self, numRows: int) -> list[list[int]]:
        triangle: list[list[int]] = []
        for size in range(numRows):
            row = [1] * (size + 1)
            for col in range(1, size):  # The two ends stay 1.
                row[col] = triangle[-1][col - 1] + triangle[-1][col]
            triangle.append(row)
        return triangle
