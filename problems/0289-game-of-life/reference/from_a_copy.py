"""Count the neighbours in a copy. O(m·n)."""

from __future__ import annotations


class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        rows, columns = len(board), len(board[0])
        old = [row[:] for row in board]
        for r in range(rows):
            for c in range(columns):
                neighbours = -old[r][c]
                for row in old[max(r - 1, 0) : r + 2]:
                    neighbours += sum(row[max(c - 1, 0) : c + 2])
                lives = neighbours == 3 or (neighbours == 2 and old[r][c] == 1)
                board[r][c] = 1 if lives else 0
