from __future__ import annotations


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        def solve(options: dict[tuple[int, int], str]) -> bool:
            if not options:
                return True
            row, col = min(options, key=lambda cell: len(options[cell]))
            for digit in options[row, col]:
                board[row][col] = digit
                rest = {
                    (r, c): left.replace(digit, "")
                    if r == row or c == col or (r // 3, c // 3) == (row // 3, col // 3)
                    else left
                    for (r, c), left in options.items()
                    if (r, c) != (row, col)
                }
                if solve(rest):
                    return True
            return False

        solve({(r, c): board[r][c].replace(".", "123456789") for r in range(9) for c in range(9)})
