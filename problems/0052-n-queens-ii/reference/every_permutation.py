"""Counts the permutations of the columns in which all the diagonals differ. O(n n!)."""

from __future__ import annotations

from itertools import permutations


class Solution:
    def totalNQueens(self, n: int) -> int:
        total = 0
        for columns in permutations(range(n)):
            falling = {row - column for row, column in enumerate(columns)}
            rising = {row + column for row, column in enumerate(columns)}
            if len(falling) == len(rising) == n:
                total += 1
        return total
