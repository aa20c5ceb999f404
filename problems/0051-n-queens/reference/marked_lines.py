"""Places a queen in each row, on a column and two diagonals that are still free."""

from __future__ import annotations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[str]] = []
        rows: list[str] = []
        columns = [False] * n
        falling = [False] * (2 * n)
        rising = [False] * (2 * n)

        def place(row: int) -> None:
            if row == n:
                boards.append(rows.copy())
                return
            for column in range(n):
                # Each of these is constant along a diagonal. Adding n keeps the index positive.
                down, up = row - column + n, row + column
                if columns[column] or falling[down] or rising[up]:
                    continue
                columns[column] = falling[down] = rising[up] = True
                rows.append("." * column + "Q" + "." * (n - 1 - column))
                place(row + 1)
                rows.pop()
                columns[column] = falling[down] = rising[up] = False

        place(0)
        return boards
