"""Read off each column. O(m·n)."""

from __future__ import annotations


class Solution:
    def transpose(self, matrix: list[list[int]]) -> list[list[int]]:
        return [[row[col] for row in matrix] for col in range(len(matrix[0]))]
