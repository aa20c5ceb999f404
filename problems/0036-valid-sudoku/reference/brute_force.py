"""Compares every pair of cells."""

from __future__ import annotations

from itertools import combinations, product


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        for (r1, c1), (r2, c2) in combinations(product(range(9), repeat=2), 2):
            share_a_group = r1 == r2 or c1 == c2 or (r1 // 3, c1 // 3) == (r2 // 3, c2 // 3)
            if share_a_group and board[r1][c1] == board[r2][c2] != ".":
                return False
        return True
