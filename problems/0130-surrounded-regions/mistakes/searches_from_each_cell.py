# verdict: time_limit
# hint: search each region once, not again from each of its cells

from __future__ import annotations


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])

        def escapes(start: tuple[int, int]) -> bool:
            stack, seen = [start], {start}
            while stack:
                row, column = stack.pop()
                if row in (0, rows - 1) or column in (0, columns - 1):
                    return True
                for r, c in ((row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1)):
                    if board[r][c] == "O" and (r, c) not in seen:
                        seen.add((r, c))
                        stack.append((r, c))
            return False

        enclosed = [(r, c) for r in range(rows) for c in range(columns) if board[r][c] == "O" and not escapes((r, c))]
        for r, c in enclosed:
            board[r][c] = "X"
