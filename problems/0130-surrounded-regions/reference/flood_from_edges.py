"""Flood inwards from the edge. O(m·n)."""

from __future__ import annotations


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, cols = len(board), len(board[0])
        stack = [(row, col) for row in range(rows) for col in (0, cols - 1)]
        stack += [(row, col) for row in (0, rows - 1) for col in range(cols)]
        while stack:
            row, col = stack.pop()
            if 0 <= row < rows and 0 <= col < cols and board[row][col] == "O":
                board[row][col] = "S"  # Safe, and so not visited again.
                stack += [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]

        for row in range(rows):
            for col in range(cols):
                board[row][col] = "O" if board[row][col] == "S" else "X"
