"""Keeps the attacked squares of the next row as three masks. O(n!)."""

from __future__ import annotations


class Solution:
    def totalNQueens(self, n: int) -> int:
        def count(free_columns: int, leftward: int, rightward: int) -> int:
            if free_columns == 0:
                return 1
            total = 0
            safe = free_columns & ~(leftward | rightward)
            while safe:
                # This keeps only the lowest set bit.
                queen = safe & -safe
                safe ^= queen
                total += count(free_columns ^ queen, (leftward | queen) << 1, (rightward | queen) >> 1)
            return total

        return count((1 << n) - 1, 0, 0)
