# verdict: wrong_answer
# hint: a cell that failed on one path may be needed by another

from __future__ import annotations


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])
        path: set[tuple[int, int]] = set()

        def trace(row: int, column: int, index: int) -> bool:
            if board[row][column] != word[index]:
                return False
            if index == len(word) - 1:
                return True
            path.add((row, column))
            for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
                if 0 <= r < rows and 0 <= c < columns and (r, c) not in path and trace(r, c, index + 1):
                    return True
            return False

        return any(trace(row, column, 0) for row in range(rows) for column in range(columns))
