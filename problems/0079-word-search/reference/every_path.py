"""Walks every path as long as the word, and only then compares its letters."""

from __future__ import annotations


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        def extend(path: list[tuple[int, int]]) -> bool:
            if len(path) == len(word):
                return "".join(board[r][c] for r, c in path) == word
            row, column = path[-1]
            for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
                if 0 <= r < rows and 0 <= c < columns and (r, c) not in path and extend([*path, (r, c)]):
                    return True
            return False

        return any(extend([(row, column)]) for row in range(rows) for column in range(columns))
