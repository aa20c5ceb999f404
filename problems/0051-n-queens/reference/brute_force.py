"""Tests every permutation of the columns. O(n² n!)."""

from __future__ import annotations

from itertools import combinations, permutations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        return [
            ["".join("Q" if square == column else "." for square in range(n)) for column in columns]
            for columns in permutations(range(n))
            if all(abs(columns[a] - columns[b]) != b - a for a, b in combinations(range(n), 2))
        ]
