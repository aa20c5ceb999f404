"""Keep only the live cells. O(m·n)."""

from __future__ import annotations

from collections import Counter
from itertools import product


class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        live = {(r, c) for r, row in enumerate(board) for c, cell in enumerate(row) if cell}
        neighbours: Counter[tuple[int, int]] = Counter()
        for r, c in live:
            for down, right in product((-1, 0, 1), repeat=2):
                if down or right:
                    neighbours[r + down, c + right] += 1
        for r, row in enumerate(board):
            for c in range(len(row)):
                row[c] = int(neighbours[r, c] == 3 or (neighbours[r, c] == 2 and (r, c) in live))
