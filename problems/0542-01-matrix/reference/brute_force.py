"""Measures from each cell to every zero. O((mn)²)."""

from __future__ import annotations


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        zeros = [(r, c) for r, row in enumerate(mat) for c, cell in enumerate(row) if cell == 0]
        return [[min(abs(r - y) + abs(c - x) for y, x in zeros) for c in range(len(mat[0]))] for r in range(len(mat))]
