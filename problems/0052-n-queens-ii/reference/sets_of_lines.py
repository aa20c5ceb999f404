"""Places a queen in each row, avoiding the lines that are taken. O(n!)."""

from __future__ import annotations


class Solution:
    def totalNQueens(self, n: int) -> int:
        def count(row: int, columns: set[int], rising: set[int], falling: set[int]) -> int:
            if row == n:
                return 1
            total = 0
            for column in set(range(n)) - columns:
                if row + column not in rising and row - column not in falling:
                    total += count(row + 1, columns | {column}, rising | {row + column}, falling | {row - column})
            return total

        return count(0, set(), set(), set())
