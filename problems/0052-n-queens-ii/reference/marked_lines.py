"""Places a queen in each row, on a column and two diagonals that are still free."""

from __future__ import annotations


class Solution:
    def totalNQueens(self, n: int) -> int:
        columns = [False] * n
        falling = [False] * (2 * n)
        rising = [False] * (2 * n)

        def count(row: int) -> int:
            if row == n:
                return 1
            total = 0
            for column in range(n):
                # Each of these is constant along a diagonal. Adding n keeps the index positive.
                down, up = row - column + n, row + column
                if not (columns[column] or falling[down] or rising[up]):
                    columns[column] = falling[down] = rising[up] = True
                    total += count(row + 1)
                    columns[column] = falling[down] = rising[up] = False
            return total

        return count(0)
