# verdict: wrong_answer
# hint: the last column is columns - 1, which need not be rows - 1

from __future__ import annotations

from itertools import product


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])
        cells = list(product(range(rows), range(columns)))
        queue = [(r, c) for r, c in cells if board[r][c] == "O" and (r in (0, rows - 1) or c in (0, rows - 1))]
        safe = set(queue)
        for row, column in queue:
            for r, c in ((row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1)):
                if 0 <= r < rows and 0 <= c < columns and board[r][c] == "O" and (r, c) not in safe:
                    safe.add((r, c))
                    queue.append((r, c))
        for r, c in cells:
            if (r, c) not in safe:
                board[r][c] = "X"
