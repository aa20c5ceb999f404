"""Try each digit in the first empty cell, scanning for clashes. O(9^n)."""

from __future__ import annotations


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        def fits(row: int, col: int, digit: str) -> bool:
            top, left = row // 3 * 3, col // 3 * 3
            return all(digit not in (board[row][i], board[i][col], board[top + i // 3][left + i % 3]) for i in range(9))

        def solve(at: int) -> bool:
            if at == 81:
                return True
            row, col = divmod(at, 9)
            if board[row][col] != ".":
                return solve(at + 1)
            for digit in "123456789":
                if fits(row, col, digit):
                    board[row][col] = digit
                    if solve(at + 1):
                        return True
                    board[row][col] = "."
            return False

        solve(0)
