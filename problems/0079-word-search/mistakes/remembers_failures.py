# verdict: wrong_answer
# hint: whether a cell leads on depends on the path that reached it

from __future__ import annotations

from functools import lru_cache


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])
        path: set[tuple[int, int]] = set()

        @lru_cache(maxsize=None)
        def trace(row: int, column: int, index: int) -> bool:
            if board[row][column] != word[index]:
                return False
            if index == len(word) - 1:
                return True
            path.add((row, column))
            for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
                if 0 <= r < rows and 0 <= c < columns and (r, c) not in path and trace(r, c, index + 1):
                    return True
            path.remove((row, column))
            return False

        return any(trace(row, column, 0) for row in range(rows) for column in range(columns))
