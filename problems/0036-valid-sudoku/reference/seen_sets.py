"""Remembers the digits of each row, column and box. One pass."""

from __future__ import annotations


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows: list[set[str]] = [set() for _ in range(9)]
        columns: list[set[str]] = [set() for _ in range(9)]
        boxes: list[set[str]] = [set() for _ in range(9)]
        for row in range(9):
            for column in range(9):
                if board[row][column] == ".":
                    continue
                # The boxes are numbered 0 to 8, in reading order.
                digit, box = board[row][column], row // 3 * 3 + column // 3
                if digit in rows[row] or digit in columns[column] or digit in boxes[box]:
                    return False
                rows[row].add(digit)
                columns[column].add(digit)
                boxes[box].add(digit)
        return True
