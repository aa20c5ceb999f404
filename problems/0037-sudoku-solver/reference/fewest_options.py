"""Keep the used digits as bitmasks, and fill the tightest cell first. O(9^n)."""

from __future__ import annotations

from itertools import product


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        rows, cols, boxes = [0] * 9, [0] * 9, [0] * 9  # Bit d is set where the digit d is used.

        def toggle(row: int, col: int, digit: int) -> None:
            rows[row] ^= 1 << digit
            cols[col] ^= 1 << digit
            boxes[row // 3 * 3 + col // 3] ^= 1 << digit

        def used(row: int, col: int) -> int:
            return rows[row] | cols[col] | boxes[row // 3 * 3 + col // 3]

        def solve() -> bool:
            if not empty:
                return True
            row, col = max(empty, key=lambda cell: bin(used(*cell)).count("1"))  # The fewest options.
            empty.remove((row, col))
            for digit in range(1, 10):
                if not used(row, col) >> digit & 1:
                    board[row][col] = str(digit)
                    toggle(row, col, digit)
                    if solve():
                        return True
                    toggle(row, col, digit)
            empty.add((row, col))
            return False

        empty = {(r, c) for r in range(9) for c in range(9) if board[r][c] == "."}
        for r, c in product(range(9), repeat=2):
            if board[r][c] != ".":
                toggle(r, c, int(board[r][c]))
        solve()
