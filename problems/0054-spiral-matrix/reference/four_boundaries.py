"""Four boundaries that close in. O(m·n)."""

from __future__ import annotations


class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        top, bottom, left, right = 0, len(matrix) - 1, 0, len(matrix[0]) - 1
        values = []
        while top <= bottom and left <= right:
            for c in range(left, right + 1):
                values.append(matrix[top][c])
            for r in range(top + 1, bottom + 1):
                values.append(matrix[r][right])
            if top < bottom and left < right:  # A single row or column has no way back.
                for c in range(right - 1, left - 1, -1):
                    values.append(matrix[bottom][c])
                for r in range(bottom - 1, top, -1):
                    values.append(matrix[r][left])
            top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
        return values
