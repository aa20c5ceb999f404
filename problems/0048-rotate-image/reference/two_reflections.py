"""Reverse the rows, then transpose. O(n²)."""

from __future__ import annotations


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        matrix.reverse()
        for r in range(len(matrix)):
            for c in range(r):  # Only below the diagonal, or each pair is swapped twice.
                matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
