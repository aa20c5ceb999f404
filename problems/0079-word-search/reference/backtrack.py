"""Blanks each cell while it is on the path. O(mn 3^k)."""

from __future__ import annotations


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        def trace(row: int, column: int, index: int) -> bool:
            if not (0 <= row < rows and 0 <= column < columns) or board[row][column] != word[index]:
                return False
            if index == len(word) - 1:
                return True
            # No letter matches "#", so the path cannot come back to this cell.
            board[row][column] = "#"
            found = (
                trace(row + 1, column, index + 1)
                or trace(row - 1, column, index + 1)
                or trace(row, column + 1, index + 1)
                or trace(row, column - 1, index + 1)
            )
            board[row][column] = word[index]
            return found

        return any(trace(row, column, 0) for row in range(rows) for column in range(columns))
