# verdict: wrong_answer
# hint: `row - column` and `column - row` are different diagonals

from __future__ import annotations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards = []

        def place(columns: list[int], falling: set[int], rising: set[int]) -> None:
            row = len(columns)
            if row == n:
                boards.append(["." * column + "Q" + "." * (n - 1 - column) for column in columns])
                return
            for column in range(n):
                down, up = abs(row - column), row + column
                if column not in columns and down not in falling and up not in rising:
                    place([*columns, column], falling | {down}, rising | {up})

        place([], set(), set())
        return boards
