"""Keep the new state in a spare bit. O(m·n)."""

from __future__ import annotations


class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        rows, columns = len(board), len(board[0])
        for r in range(rows):
            for c in range(columns):
                neighbours = -board[r][c]  # The block includes the cell itself.
                for i in range(max(r - 1, 0), min(r + 2, rows)):
                    for j in range(max(c - 1, 0), min(c + 2, columns)):
                        neighbours += board[i][j] & 1
                if neighbours == 3 or (neighbours == 2 and board[r][c] == 1):
                    board[r][c] |= 2  # The new state goes in the second bit.
        for row in board:
            for column in range(columns):
                row[column] >>= 1
